"""Open tables: the hall, a visit, saving, and the championship's director."""
