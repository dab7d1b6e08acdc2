"""The reader's language, and printing that is safe on any console or pipe."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from typing import Any

from twentyfour.locales import LANGUAGES, text

_WINDOWS_LANGUAGES = {0x22: "uk", 0x04: "zh"}
_PLAIN_SIGNS = dict(zip("×·÷−–—’«»“”…іІ", '**/---\'"""".iI', strict=True))
_OS_ERRORS = {
    errno.ENOENT: "cli.os_missing",
    errno.ENOTDIR: "cli.os_missing",
    errno.EISDIR: "cli.os_folder",
    errno.EACCES: "cli.os_denied",
    errno.ENOSPC: "cli.os_full",
}

_language = "en"


def language() -> str:
    return _language


def set_language(lang: str) -> None:
    global _language
    _language = lang


def tr(key: str, /, **params: Any) -> str:
    """A catalogue text in the reader's language."""
    return text(_language, key, **params)


def system_language() -> str:
    """The user's language: by gettext's rules or, as Windows sets no such variables, by its display's."""
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    wishes = [] if locale in ("C", "POSIX") else [*os.environ.get("LANGUAGE", "").split(":"), locale]
    for wish in wishes:
        if wish[:2].lower() in LANGUAGES and not wish[2:3].isalpha():
            return wish[:2].lower()
    if not locale and sys.platform == "win32":
        import ctypes

        return _WINDOWS_LANGUAGES.get(ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF, "en")
    return "en"


def prepare() -> None:
    """Where the output's encoding lacks a character, print a plain one in its place."""
    # Under pythonw, or with a stream closed, Python leaves None in its place.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    codecs.register_error("twentyfour.plain", _plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="twentyfour.plain")


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    return _PLAIN_SIGNS.get(error.object[error.start], "?"), error.start + 1


def printable(typed: str) -> str:
    """Someone's text, with nothing in it that a terminal would obey."""
    return typed if typed.isprintable() else "".join(map(_printable, typed))


def _printable(char: str) -> str:
    if char.isspace():
        return " "
    if unicodedata.category(char) == "Cf":
        return ""
    return char if char.isprintable() else "\N{REPLACEMENT CHARACTER}"


def complain(message: str) -> None:
    print(printable(tr("cli.error", message=message)), file=sys.stderr)


def explain(error: OSError) -> str:
    key = _OS_ERRORS.get(error.errno or 0)
    cause = tr(key) if key else error.strerror or str(error)
    return tr("cli.os_error", name=error.filename, cause=cause) if error.filename else cause


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or on_windows
