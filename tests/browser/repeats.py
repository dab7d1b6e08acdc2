"""Marks for the repeats of a flow, which CI runs and `make test` leaves out."""

import pytest


def slow(*values, **options):
    """One case of a parametrized test."""
    return pytest.param(*values, marks=pytest.mark.slow, **options)


# Ukrainian has the longest words, so it is the first to stop fitting.
in_each_language = pytest.mark.parametrize("lang", ["uk", slow("en"), slow("zh")])
