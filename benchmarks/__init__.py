"""Benchmarks. Each is run as `python -m benchmarks.NAME`; docs/figures.md has their results."""
