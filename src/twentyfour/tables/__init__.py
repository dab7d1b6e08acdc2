"""Seats, clocks, the slap race and the wire messages."""
