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


HAN = "[一-鿿]"
FULL_WIDTH = "[，。：；！？、（）]"
# What each language's texts must not hold, and why.
SLIPS = {
    "en": {
        r"(?i)\blayouts?\b": "say hand",
        r"(?i)\b(learner|user|profile)s?\b": "say player",
        r"(?i)\bstudents?\b": "say pupil",
        r"(?i)\branking\b": "say standings",
        r"(?i)\berase": "say delete",
        r"(?i)\bunaided\b": "say on your own",
        r"(?i)\b(first|home) page\b": "say first screen",
    },
    "uk": {
        r"(?i)\bпоступ(у|ом|і)?\b": "say прогрес",
        r"(?i)\bогляд": "say розбір",
        r"(?i)користувач": "say гравець",
        r"(?i)\bпарті": "say гра",
        r"(?i)рейтинг": "say результати",
        r"(?i)\bпап[кц]": "say тека",
        r"(?i)плес(ніть|кайте)(?! по столу)": "add по столу",
        "#": "write №",
    },
    "zh": {
        f"{HAN}[A-Za-z0-9]|[A-Za-z0-9](?!(?<=24)点){HAN}": "put a space between Han and a letter or digit",
        f" {FULL_WIDTH}|{FULL_WIDTH} ": "put no space beside full-width punctuation",
        "往下进行": "say 下一步",
        "学习记录": "say 我的进步",
        "用户": "say 玩家",
        "轮(?!到)|组牌": "say 题",
        "(?<!源)代码|桌号": "say 加入码, 个人码 or 恢复码",
        "求解器": "say 查答案",
        "冲刺": "say 限时挑战",
        "诈唬": "say 吹牛",
    },
}


def slips(form, lang):
    # A placeholder's name is not read by anyone.
    words = re.sub(PLACEHOLDER, "{}", form)
    return [advice for pattern, advice in SLIPS[lang].items() if re.search(pattern, words)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_thing_has_one_word(lang):
    found = [
        f"{name}.{key}: {advice}"
        for name in AREAS
        for key, text in area(lang, name).items()
        for form in forms(text)
        for advice in slips(form, lang)
    ]
    assert found == []


@pytest.mark.parametrize(
    ("lang", "wrong", "right"),
    [
        ("en", "Layout 1", "{layout}: hand 1"),
        ("uk", "Гравець #2", "Гравець №2"),
        ("zh", "第3题", "24点第 3 题"),
        ("zh", "答对， 得分", "答对，得分"),
    ],
)
def test_a_slip_in_wording_is_caught(lang, wrong, right):
    assert (len(slips(wrong, lang)), slips(right, lang)) == (1, [])


def test_every_key_that_python_names_exists():
    named = re.compile(r"""(?:Phrase\(|InputError\(|\btr\(|help=)\s*"(\w+)\.(\w+)\"""")
    used = {key for path in FOLDER.parent.rglob("*.py") for key in named.findall(path.read_text("utf-8"))}
    assert len(used) > 30
    assert [
        (name, key) for name, key in sorted(used) if name not in AREAS or key not in area("en", name)
    ] == []
