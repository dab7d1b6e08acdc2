import pytest

from twentyfour.locales import LANGUAGES, text
from twentyfour.tables.record import Named
from twentyfour.terminal.reader import Reader


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_deleted_pupil_is_called_so(lang):
    assert text(lang, "story.deleted") in Reader(lang).name(Named(deleted=True))
