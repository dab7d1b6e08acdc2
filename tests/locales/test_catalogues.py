import json
import re
from pathlib import Path

import pytest

from twentyfour import locales
from twentyfour.locales import LANGUAGES, area

FOLDER = Path(locales.__file__).parent
AREAS = sorted({path.stem for path in FOLDER.glob("*/*.json")})
PLURAL_FORMS = {"en": {"one", "other"}, "uk": {"one", "few", "many"}, "zh": {"other"}}
PLACEHOLDER = r"\{(\w+)(?::(?:math|list))?\}"


def forms(text):
    return list(text.values()) if isinstance(text, dict) else [text]


def placeholders(form):
    return set(re.findall(PLACEHOLDER, form))


def faults(english, other, lang):
    found = [f"{key} is not in both" for key in english.keys() ^ other.keys()]
    for key in english.keys() & other.keys():
        text, wanted = other[key], set().union(*map(placeholders, forms(english[key])))
        if isinstance(text, dict) and set(text) != PLURAL_FORMS[lang]:
            found.append(f"{key} has the wrong plural forms")
        # Any language may need forms where English has none, but then the caller must pass a count.
        if isinstance(text, dict) and not isinstance(english[key], dict) and "count" not in wanted:
            found.append(f"{key} has no count")
        if isinstance(english[key], dict) and not isinstance(text, dict) and lang != "zh":
            found.append(f"{key} has no plural forms")
        for form in forms(text):
            # English may say "a card" for "{count} card". Ukrainian may not, as its "one" covers 21.
            spared = {"count"} if lang == "en" and isinstance(text, dict) else set()
            if placeholders(form) | spared != wanted | spared:
                found.append(f"{key} has the wrong placeholders")
            if not form or re.search(r"[{}]", re.sub(PLACEHOLDER, "", form)):
                found.append(f"{key} is empty or has a broken placeholder")
    return found


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("name", AREAS)
def test_every_text_is_whole_in_every_language(name, lang):
    assert faults(area("en", name), area(lang, name), lang) == []


@pytest.mark.parametrize(
    "broken",
    [
        {},
        {"takes": "{name} {count}"},
        {"takes": {"one": "{name} {count}", "many": "{name} {count}"}},
        {"takes": {"one": "{name} {count}", "few": "{count}", "many": "{name} {count}"}},
        {"takes": {"one": "{name} {count} {x", "few": "{name} {count}", "many": "{name} {count}"}},
    ],
)
def test_a_missing_key_form_or_placeholder_is_caught(broken):
    english = {"takes": {"one": "{name} takes a card", "other": "{name} takes {count} cards"}}
    assert len(faults(english, broken, "uk")) == 1


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/*.json")), ids=lambda path: "/".join(path.parts[-2:]))
def test_no_key_is_written_twice(path):
    keys = [key for key, _ in json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=list)]
    assert sorted(keys) == sorted(set(keys))


def test_every_key_that_python_names_exists():
    named = re.compile(r"""(?:Phrase\(|InputError\(|\btr\(|help=)\s*"(\w+)\.(\w+)\"""")
    used = {key for path in FOLDER.parent.rglob("*.py") for key in named.findall(path.read_text("utf-8"))}
    assert len(used) > 30
    assert [
        (name, key) for name, key in sorted(used) if name not in AREAS or key not in area("en", name)
    ] == []
