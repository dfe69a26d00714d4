"""Whose a progress code is, when it has no name inside it: the sender of the message, or the words beside it."""

import re
from itertools import takewhile
from typing import NamedTuple

from explorer.engine import limits
from explorer.files.names import clean_name, is_heading

_DATE_OR_TIME = re.compile(
    r"[\[(]?(?:\d{1,4}[/.-]\d{1,2}[/.-]\d{1,4}T?|\d{1,2}[:h]\d\d(?::\d\d)?(?:\.\d+)?(?: ?[AP]M\b)?"
    r"(?:Z| ?(?:GMT|UTC)?[+-]\d\d?(?::?\d\d)?)?)[\])]?"
)
_ADDRESS = re.compile(r"<?[^\s,;<\"]{1,64}@[\w.-]+>?")
_LIST_MARK = re.compile(r"^(?:[>*•·-]\s*|\d{1,3}[.)]\s+|\d{1,3}\s*[,;\t|])+")


class Sender(NamedTuple):
    name: str = ""
    sure: bool = True


def plain(text: str) -> str:
    """The words of a line, without dates, times, a list's marks, and the punctuation that sets a code off."""
    words = _LIST_MARK.sub("", _DATE_OR_TIME.sub(" ", text[-1000:]).strip(' \t,;"'))
    words = clean_name(re.sub(r'[;|"“”«»`*]', " ", words), len(words))
    return words.strip(" -–—=,:").lstrip(".)] ").rstrip("([ ")


def looks_like_name(words: str) -> bool:
    """One word; or a few capitalised ones, with perhaps a "de" or a "van" among them."""
    each = words.split()
    if not each or len(each) > 5 or re.search("[,:!?]", words) or is_heading(words):
        return False
    small = [n for n, word in enumerate(each) if word[0].islower()]
    return len(each) == 1 or all(0 < n < len(each) - 1 and len(each[n]) <= 3 for n in small)


def sender_in(text: str) -> Sender:
    """Whatever is not plainly a name is marked as unsure, for the teacher to check."""
    first, *later = (plain(part) for part in plain(_ADDRESS.sub(" ", text[-1000:])).split(":"))
    beside = later[-1] if later else first
    if later and looks_like_name(first):  # "Sender: message". The message may name someone else, as a parent's does
        return Sender(first[: limits.NAME], beside == first or beside[:1].islower() or not looks_like_name(beside))
    if looks_like_name(beside):
        return Sender(beside[: limits.NAME])
    capitalised = list(takewhile(lambda word: not word[0].islower(), reversed(beside.split())))
    name = " ".join(reversed(capitalised)) or beside or plain(" ".join(_ADDRESS.findall(text[-1000:])[:1])).strip("<>")
    return Sender() if not name or is_heading(name) else Sender(name[-limits.NAME :].strip(), False)
