"""Class lists: a file as a grid, and our guess at the pupils in it."""
