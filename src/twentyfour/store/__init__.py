"""SQLite: a module for each kind of thing that is stored, and the migrations."""
