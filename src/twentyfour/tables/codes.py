"""The codes that people type. They are digits, which spell no word and are on every keyboard.

A code's length tells its kind, among those with letters too: web/home/code.js has the lengths.
"""

import secrets
import unicodedata

# Of earlier releases' codes, which still work, and of imported games.
ALPHABET = "ACEFHJKMNPRTWXY3479"
LENGTH = 8
# Letters that are taken for digits, and what a Ukrainian keyboard gives for the letters that look the same.
TWINS = str.maketrans("OILОІЗАСЕНКМРТХУ", "011013ACEHKMPTXY")


def new_code(length: int = LENGTH) -> str:
    """A random code. It never starts with 0, which people and spreadsheets leave out."""
    return str(secrets.SystemRandom().randrange(10 ** (length - 1), 10**length))


def read_code(typed: str) -> str:
    """The code that was typed, in any case, width or script's digits, with stray spaces or dashes."""
    upper = unicodedata.normalize("NFKC", typed).upper()
    return "".join(str(unicodedata.decimal(char, char)) for char in upper if char.isalnum()).translate(TWINS)
