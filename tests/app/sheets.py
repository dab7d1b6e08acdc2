"""Reading printed sheets."""

import re
from html import unescape


def hands_printed(html):
    """Each pupil's hands, by the name at the head of her pages. The sheets are in English."""
    sheets = {}
    for name, page in re.findall(r'sheet-tasks"><h2>(.*?)</h2>(.*?)</section>', html, re.DOTALL):
        hands = sheets.setdefault(unescape(name), [])
        for number, row in re.findall(r'<li value="(\d+)">(.*?)</li>', page):
            hands.append([1 if card == "A" else int(card) for card in re.findall(r'card">(\w+)', row)])
            assert int(number) == len(hands)
    return sheets
