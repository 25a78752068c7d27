"""BibTeX, split by bibtexparser."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import bibtexparser
from bibtexparser.model import Entry, ImplicitComment, ParsingFailedBlock, String
from pylatexenc.latex2text import LatexNodes2Text

from ebmsum.documents.document import Document
from ebmsum.documents.fields import field_of, from_named
from ebmsum.documents.formats.tagged import abstract_of
from ebmsum.errors import EbmsumError

# Their warnings are about faults that are reported or repaired here.
for _library in ("bibtexparser", "pylatexenc"):
    logging.getLogger(_library).addHandler(logging.NullHandler())

_LATEX = LatexNodes2Text()
_MARKUP = re.compile(
    r"""\\[`'^"~=.](?:\{\\?[A-Za-z]\}|\\[ij]\b|[A-Za-z])"""
    r"|\\[cdbHkruv](?:\{\\?[A-Za-z]\}| [A-Za-z])"
    r"|\\[A-Za-z]+(?:\{\})?|\\.|[{}]"
)
# Two prices in a sentence are no formula.
_MATH = re.compile(
    r"(?<!\\)\$((?=[^$]{0,40}[\\<>^_=])[^$\s][^$]{0,60}|[A-Za-z])"
    r"(?<![\\\s(])\$(?!\d)"
)
_FRACTION = re.compile(r"\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}")
_SYMBOLS = {r"\textless": "<", r"\textgreater": ">", r"\le": "≤", r"\ge": "≥", r"\\": " "}
_STRAY = re.compile(r'^[ \t,]*(?:\w+\s*=\s*[{"]|@\w*\s*\Z)', re.MULTILINE)


def parse(text: str) -> Iterator[Document]:
    """One document per entry, even where a key or a field is repeated."""
    strings: dict[str, str] = {}
    for block in bibtexparser.parse_string(text, parse_stack=[]).blocks:
        line = (block.start_line or 0) + 1
        while isinstance(block, ParsingFailedBlock) and block.ignore_error_block:
            block = block.ignore_error_block
        if isinstance(block, ParsingFailedBlock) or (
            isinstance(block, ImplicitComment) and _STRAY.search(block.comment)
        ):
            raise EbmsumError(
                f"line {line}: the BibTeX entry is cut short, or its braces do not match. "
                "Repair it or export the file again."
            )
        if isinstance(block, String):
            strings[block.key.lower()] = block.value
        elif isinstance(block, Entry):
            yield _document(block, strings)


def _document(entry: Entry, strings: dict[str, str]) -> Document:
    named = []
    for field in entry.fields:
        name = {"type": "publication type", "source": ""}.get(field.key.lower(), field.key)
        if kind := field_of(name):
            value = strings.get(field.value.lower(), field.value)
            value = _from_latex(value[1:-1] if value.startswith('"') else value)
            if kind == "authors":
                value = ";".join(" ".join(value.split()).split(" and ")) + ";"
            named.append((name, abstract_of([value]) if kind == "abstract" else value))
    return replace(from_named(named), id=entry.key.strip())


def _from_latex(value: str) -> str:
    """Macros are decoded one by one: read as LaTeX, an unescaped % would hide the rest."""
    value = _FRACTION.sub(r"\1/\2", value)
    value = _MATH.sub(lambda math: math[1].replace("_", ""), value)
    return _MARKUP.sub(
        lambda found: _symbol(found[0], value.startswith("{", found.end())), value
    ).replace("--", "–")


@lru_cache(maxsize=4096)
def _symbol(markup: str, has_argument: bool) -> str:
    macro = markup.removesuffix("{}")
    if macro in ("{", "}"):
        return ""
    if macro == r"\textsuperscript":
        return "^"
    if macro in _SYMBOLS:
        return _SYMBOLS[macro]
    if re.fullmatch(
        r"\\(?:text(?:it|bf|sc|rm|tt|subscript)|emph|em|it|bf|ensuremath|url|m?box|math\w+)", macro
    ):
        return ""
    try:
        symbol = unicodedata.normalize("NFC", _LATEX.latex_to_text(markup))
    except IndexError, KeyError, AttributeError, TypeError, ValueError:
        # A macro that cannot do without its arguments.
        symbol = ""
    # An unfilled template such as "%s/%s" is no symbol.
    if symbol and "%s" not in symbol and "%(" not in symbol:
        return symbol
    return "" if has_argument else macro
