"""Users' text, made to stay text in a terminal, Markdown, JSON and a spreadsheet."""

import re

import msgspec

# Control characters, those that reorder text, line separators and lone surrogates.
_ACTIVE = re.compile(
    r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)
_SPACES = re.compile(r"[^\S\n]+")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}
# Inline marks, a mark that opens a block, and what GitHub would turn into a link.
_MARKDOWN = re.compile(r"[\\`*_\[\]{}|~$#@&<>]|^[-+=]|:(?=//)|(?<=[wW]{3})\.")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")
_FORMULA = tuple("=+-@＝＋－＠")


def visible(text: str) -> str:
    """The text with its line breaks, and with each character that would act spelt as its code."""
    return _ACTIVE.sub(_code, _SPACES.sub(" ", text))


def one_line(text: str) -> str:
    """`visible`, on one line."""
    return visible(" ".join(text.split()))


def markdown_text(text: str) -> str:
    """One line of Markdown that renders as exactly this text."""
    escaped = _MARKDOWN.sub(lambda mark: _ENTITIES.get(mark[0], f"\\{mark[0]}"), one_line(text))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)


def json_line(value: object) -> str:
    """One line of JSON that decodes to the value exactly, and is safe to show in a terminal."""
    return _ACTIVE.sub(_code, msgspec.json.encode(value).decode()) + "\n"


def sheet_cell(text: str) -> str:
    """The text, after an apostrophe if a spreadsheet would take it for a formula."""
    line = one_line(text)
    return f"'{line}" if line.startswith(_FORMULA) else line


def _code(character: re.Match[str]) -> str:
    return f"\\u{ord(character[0]):04x}"
