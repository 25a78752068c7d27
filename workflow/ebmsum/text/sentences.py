"""Sentence splitting for biomedical prose."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ebmsum.documents.document import Document
from ebmsum.text.sections import category, sections


@dataclass(frozen=True)
class Sentence:
    """A verbatim stretch of an abstract, from the offset `start`; headings are no part of it."""

    document: str
    position: int
    start: int
    text: str
    label: str = ""

    @property
    def section(self) -> str:
        """The category of its heading, such as `results`; empty if it has none."""
        return category(self.label)


# A full stop with no space after it also ends a sentence between two plain words ("pain.The").
_END = re.compile(
    r"[.?!\n](?:(?<!\n)[\"'”’)\]]*(?=\s)|(?<=[a-z%)\d][a-z%)]\.)(?=[A-Z][a-z]*\s)"
    r"|(?<=\n)(?=[^\S\n]*\n))"
)
_NEXT = re.compile(r"\s*(\S{1,40})")
_NEVER_ENDS = re.compile(
    r"(?:^|[\s(\[,/])(?:vs|v|cf|viz|e\.g|i\.e|eg|ie|approx|ca|dr|mr|mrs|prof|st|figs?|refs?|eq|vol"
    r"|incl|excl|resp|subsp|var|drs|chr)\.$",
    re.IGNORECASE,
)
# Letters with stops ("b.i.d.", "U.S.", "J.") and these words may or may not end a sentence.
_MAY_END = re.compile(
    r"(?:^|[\s(\[,/])(?:(?:[A-Za-z]\.-?){2,}|(?<!/)[A-Z]\.|(?:al|etc|[Nn]os?|Inc|Ltd|Co|Corp|spp?|Jr|mg|gm"
    r"|ml|kg|mm|cm|min|hrs?|wks?|mo|yrs?|pts?|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.)$"
)
_OPENER = re.compile(
    r"(?:A|An|After|All|Although|Among|As|At|Both|But|By|Compared|During|Each|For|From|However|If"
    r"|In|It|Most|No|Of|On|One|Only|Other|Our|Overall|Patients|Results|Since|Such|The|There"
    r"|Therefore|These|They|This|Those|Thus|To|Two|We|When|While|With)\b(?!\.)"
)
# A letter after a noun names a kind ("vitamin D."); after these words it is someone's initial.
_LETTERED = re.compile(
    r"(?:\b(?!(?:and|from|thanks?|with|for|the)\b)[A-Za-z][a-z]{2,}"
    r"|\b[A-Z],? (?:and|or)|\d) [A-Z]\.$"
)
_NAME_BEFORE = re.compile(r"[A-Z][a-z]+ [A-Z]\.$")
_KIND = re.compile(r"(?:Vitamin|Group|Hepatitis|Type|Class|Grade|Phase|Stage|Factor) [A-Z]\.$")
_COUNT = re.compile(r"\s+\d[\d,/]*%?\.?\s+(?:\(\d[\d.]*%\)\s+)?(?:of\s|[A-Z]|[a-z]{4,}\s)")
_LOWER_OPENER = re.compile(r"[a-z]+(?:-?[A-Z]|\d)|[a-z]{2,}-\d|(?:[α-ω]|alpha\b|beta\b)")
_BRACKETS = re.compile(r"\([^()]{0,300}\)|\[[^\[\]]{0,300}\]")
_TRUNCATED = re.compile(r"\(ABSTRACT TRUNC[^)]{0,30}\)?\s*$")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each sentence of running text starts and ends."""
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, start, end):
            yield from _trimmed(text, start, end.end())
            start = end.end()
    yield from _trimmed(text, start, len(text))


def split_text(text: str) -> list[str]:
    """The sentences of running text."""
    return [text[start:end] for start, end in sentence_spans(text)]


def split_document(document: Document) -> list[Sentence]:
    """The sentences of an abstract, each with its section's label."""
    abstract = _TRUNCATED.sub("", document.abstract)
    sentences: list[Sentence] = []
    for label, offset, limit in sections(abstract):
        text = abstract[offset:limit]
        for start, end in sentence_spans(text):
            sentences.append(
                Sentence(document.id, len(sentences), offset + start, text[start:end], label)
            )
    return sentences


def split_documents(documents: Iterable[Document]) -> list[Sentence]:
    """The sentences of several abstracts, in order."""
    return [sentence for document in documents for sentence in split_document(document)]


def _ends_sentence(text: str, start: int, end: re.Match[str]) -> bool:
    if end[0] == "\n":
        return True
    following = _NEXT.match(text, end.end())
    if following is None:
        return True
    word = following[1]
    before = " ".join(text[max(start, end.end() - 24) : end.end()].split())
    # "mRNA" and "p53" can open a sentence; "pylori" and "p<0.05" cannot.
    if word[0] in ".,;:=<>%" or (word[0].islower() and not _LOWER_OPENER.match(word)):
        return False
    if _NEVER_ENDS.search(before) or (end.start() - start < 4 and before.strip("( .").isdigit()):
        return False
    if _inside_brackets(text, start, end.end()):
        return False
    if _MAY_END.search(before):
        unit = before[-3:-1].isalpha() and before[-3:-1].islower() and not before.endswith("al.")
        lettered = _LETTERED.search(before) and (
            _KIND.search(before) or not _NAME_BEFORE.search(before)
        )
        return bool(_OPENER.match(word) or (word[0].isupper() and (unit or lettered)))
    # Old records break numbers at the decimal point: "0. 05", "9. 5%".
    if word[0].isdigit() and re.search(r"(?<![\w.])\d{1,3}\.$", before):
        return (
            not re.search(r"(?:[=<>(,-] ?\d+|\b0)\.$", before)
            and "%" not in word
            and bool(_COUNT.match(text, end.end()))
        )
    return True


def _inside_brackets(text: str, start: int, stop: int) -> bool:
    opened = max(text.rfind(bracket, max(start, stop - 300), stop) for bracket in "([")
    closed = _BRACKETS.match(text, opened) if opened >= 0 else None
    return closed is not None and closed.end() > stop


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    stretch = text[start:end]
    if any(map(str.isalnum, stretch)):
        yield end - len(stretch.lstrip()), start + len(stretch.rstrip())
