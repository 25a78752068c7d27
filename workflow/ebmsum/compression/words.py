"""From tagged tokens to the words that a graph may reorder, and from those back to a sentence."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ebmsum.text.stop_words import STOP_WORDS
from ebmsum.text.tagging import Token, Tokens, joined

_MARKS = frozenset(",;:.?!")
_CLOSING = {"(": ")", "[": "]", "{": "}", "“": "”"}
_BRACKET = re.compile(r"[()\[\]{}“”]")
# Plain letters after an optional capital: not "HbA1c", "mRNA", "p53" or "X-ray".
_PLAIN = re.compile(r"(?:[A-Za-z][a-z]+|[Aa](?!-))(?![A-Za-z\d])")


class Word(NamedTuple):
    """A mark, a whole bracket, or what stands between spaces, such as `double-blind` or `12%`."""

    text: str
    tags: tuple[str, ...]

    @property
    def is_mark(self) -> bool:
        return self.text in _MARKS

    @property
    def is_stop_word(self) -> bool:
        return self.text in STOP_WORDS

    @property
    def tag(self) -> str:
        """The Penn tag of its last part that is a word; a bracket is `-LRB-`."""
        if self.text[0] in "([{" and self.text[-1] in ")]}":
            return "-LRB-"
        return next((tag for tag in self.tags[::-1] if tag.isalpha() and tag != "HYPH"), "SYM")


def words_of(tokens: Tokens) -> list[Word]:
    """The sentence without its full stop, and without the capital that only its start gave it."""
    words = [
        Word(joined(part), tuple(token.tag for token in part))
        for chunk in _chunks(tokens)
        for part in _without_marks(chunk)
    ]
    if words and words[-1].text == ".":
        words.pop()
    if words and _PLAIN.match(first := words[0].text) and not words[0].tags[0].startswith("NNP"):
        words[0] = words[0]._replace(text=first[0].lower() + first[1:])
    return words


def written(words: Iterable[Word]) -> str:
    """The sentence that the words make, spaced, with a capital and a full stop."""
    text = "".join(word.text if word.is_mark else f" {word.text}" for word in words).strip()
    if _PLAIN.match(text):
        text = text[0].upper() + text[1:]
    return text if text.rstrip("\"'”’").endswith((".", "?", "!")) else f"{text.rstrip(',;:')}."


def is_balanced(text: str) -> bool:
    """Whether every bracket and quotation mark is closed, in order."""
    expected: list[str] = []
    for bracket in _BRACKET.findall(text):
        if bracket in _CLOSING:
            expected.append(_CLOSING[bracket])
        elif not expected or expected.pop() != bracket:
            return False
    return not expected and text.count('"') % 2 == 0


def _chunks(tokens: Tokens) -> Iterator[Sequence[Token]]:
    """Runs of tokens that no space divides, but for the spaces within a closed bracket."""
    closed_at: dict[int, int] = {}
    opened: list[int] = []
    for place, token in enumerate(tokens):
        for bracket in _BRACKET.findall(token.text):
            if bracket in _CLOSING:
                opened.append(place)
            elif opened:
                closed_at[opened.pop()] = place
    start = reach = 0
    for place, token in enumerate(tokens):
        reach = max(reach, closed_at.get(place, place))
        if place == reach and (token.space or place + 1 == len(tokens)):
            yield tokens[start : place + 1]
            start = place + 1


def _without_marks(chunk: Sequence[Token]) -> list[Sequence[Token]]:
    end = len(chunk)
    while end > 1 and chunk[end - 1].text in _MARKS:
        end -= 1
    return [chunk[:end], *([mark] for mark in chunk[end:])]
