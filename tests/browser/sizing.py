"""For tests of fit. As in test_fit.py, Ukrainian at the extreme sizes comes first, and the rest is `slow`."""

import pytest

from tests.browser.fitting import SIZES
from tests.browser.repeats import slow
from tests.browser.test_fit import EXTREMES

_UKRAINIAN = [
    pytest.param("uk", {size: SIZES[size] for size in EXTREMES}, id="uk"),
    slow("uk", {size: SIZES[size] for size in SIZES if size not in EXTREMES}, id="uk-between"),
]
at_each_size = pytest.mark.parametrize(("lang", "sizes"), _UKRAINIAN)
in_each_language_and_size = pytest.mark.parametrize(
    ("lang", "sizes"), [*_UKRAINIAN, *(slow(lang, SIZES, id=lang) for lang in ("en", "zh"))]
)
