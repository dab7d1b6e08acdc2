"""Twenty-Four: make 24 from four cards."""

__version__ = "1.0.0"
