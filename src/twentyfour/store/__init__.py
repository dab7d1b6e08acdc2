"""SQLite: the log of each table, and players' progress."""
