"""The operations of games: opening tables, reviews and championships."""
