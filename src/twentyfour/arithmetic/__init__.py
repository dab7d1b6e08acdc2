"""Exact arithmetic: expressions, the referee, the solver, difficulty and hints."""
