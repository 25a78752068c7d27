"""Abstracts as prose, each with or without a title above it."""

import re
from collections.abc import Iterator

from ebmsum.documents.abstracts import ENGLISH_WORD, unwrap
from ebmsum.documents.content import EXPORT_ADVICE, check_length
from ebmsum.documents.document import Document
from ebmsum.documents.fields import build
from ebmsum.errors import EbmsumError
from ebmsum.text.sections import category, sections

_RULE = re.compile(r"^[ \t]*(?:[-=*_]{3,}|\f)[ \t]*$|\f", re.MULTILINE)
_MARKED_TITLE = re.compile(r"(?i:title ?: *)|# +")
_IDENTIFIER = re.compile(r"(?im)^(?:PMID|PMCID|DOI): *\S+[ \t]*$")
_TITLE_WORDS = 40


def parse(text: str) -> Iterator[Document]:
    """A new abstract starts after a rule, at a title, or where the section labels start again.

    Paragraphs with neither titles nor labels are an abstract each.
    """
    if not _is_prose(text[:20_000]):
        raise EbmsumError(f"the format is unknown, and it is not English prose. {EXPORT_ADVICE}")
    for part in _RULE.split(text):
        for title, paragraphs in _abstracts(part):
            body = "\n\n".join(paragraphs)
            identifiers = _IDENTIFIER.findall(body)
            abstract = unwrap(_IDENTIFIER.sub("", body))
            yield build(
                {"title": [title], "abstract": [abstract], "doi": identifiers, "notes": identifiers}
            )


def _is_prose(text: str) -> bool:
    """Sentences, rather than code, markup or a table whose headings we do not know."""
    words = text.split()
    lines = [line for line in text.split("\n", 5)[:5] if line.strip()]
    tabular = len(lines) > 1 and re.search(r"""^[^\t,;]{0,30}\w"?[\t,;]"?[^\W\d]""", lines[0])
    code = sum(map(text.count, ("{", "_", "\\", "==", "()", "</")))
    return (
        not tabular
        and code <= 2 + len(words) / 20
        and sum(map(str.isalpha, text)) > sum(map(len, words)) / 2
        and len(ENGLISH_WORD.findall(text)) >= len(words) // 25
        and len(words) > 2
        and bool(re.search(r"""[\w)%\]][.?!]["'”’)]?(?:\s|$)""", text))
    )


def _abstracts(text: str) -> Iterator[tuple[str, list[str]]]:
    paragraphs = list(filter(None, map(str.strip, re.split(r"\n[ \t]*\n", text))))
    title = ""
    body: list[str] = []
    labels: set[str] = set()
    for paragraph, following in zip(paragraphs, [*paragraphs[1:], ""], strict=False):
        check_length(paragraph)
        heading = ""
        if not _is_label(body):
            heading, paragraph = _split_title(paragraph, following)
        if title and not body and not paragraph and not _MARKED_TITLE.match(heading):
            # A second short paragraph under a title is its authors or its source.
            heading, paragraph = "", heading
        found = [label.upper() for label, _, _ in sections(unwrap(f"{paragraph}\n…"))]
        opening = found[0] if found else ""
        restarts = opening in labels or (
            category(opening) in ("background", "objective")
            and "conclusions" in map(category, labels)
            and "REGISTRATION" not in opening
            and "FUNDING" not in opening
        )
        continues = title or opening or _IDENTIFIER.match(paragraph) or _is_label(body)
        if (heading or restarts or not continues) and (title or body):
            yield title, body
            title, body, labels = "", [], set()
        title = title or _MARKED_TITLE.sub("", heading, count=1)
        body += [paragraph] if paragraph else []
        labels.update(filter(None, found))
    if title or body:
        yield title, body


def _is_label(body: list[str]) -> bool:
    return bool(body) and unwrap(body[-1]).endswith(":")


def _split_title(paragraph: str, following: str) -> tuple[str, str]:
    """The title that opens a paragraph, if any, and the rest."""
    first, _, rest = paragraph.partition("\n")
    if _MARKED_TITLE.match(first):
        return first, rest
    if _is_title(paragraph, following):
        return paragraph, ""
    # With no empty line, a title is told from a wrapped line by what comes next.
    second = rest.partition("\n")[0]
    stands_out = len(second) > max(120, 2 * len(first)) or _has_label(second)
    return (first, rest) if stands_out and _is_title(first, rest) else ("", paragraph)


def _is_title(text: str, following: str) -> bool:
    if not following or len(text.split()) > _TITLE_WORDS or _has_label(text):
        return False
    if _IDENTIFIER.match(text) or text.startswith(("©", "Copyright")):
        return False
    if not text.endswith("."):
        return True
    # The more it reads like sentences, the more it must be outweighed by what it heads.
    return len(following) > 2 * len(text) * (1 + text.count(". ")) or _has_label(following)


def _has_label(text: str) -> bool:
    start = unwrap(f"{text[:200]}\n…")
    return start.lower().startswith("abstract:") or bool(sections(start)[0][0])
