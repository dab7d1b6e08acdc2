"""Reading a file for hand_files: bytes to lines, a line to cells, and cells to a header or a row."""
