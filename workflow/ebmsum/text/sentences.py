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
_END = re.compile(r"[.?!](?:[\"'”’)\]]*(?=\s)|(?<=[a-z%)]{2}\.)(?=[A-Z][a-z]* ))|\n(?=\s*\n)")
_NEXT = re.compile(r"\s*(\S{1,40})")
_NEVER_ENDS = re.compile(
    r"(?:^|[\s(\[,/])(?:vs|v|cf|viz|e\.g|i\.e|eg|ie|approx|ca|dr|mr|mrs|prof|st|figs?|refs?|eq|vol"
    r"|incl|excl|resp|subsp|var)\.$",
    re.IGNORECASE,
)
# Letters with stops ("b.i.d.", "U.S.", "J.") and these words may or may not end a sentence.
_MAY_END = re.compile(
    r"(?:^|[\s(\[,/])(?:(?:[A-Za-z]\.){2,}|[A-Z]\.|(?:al|etc|[Nn]os?|Inc|Ltd|Co|Corp|spp?|Jr|mg|gm"
    r"|ml|kg|mm|cm|min|hrs?|wks?|mo|yrs?|pts?|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)\.)$"
)
_OPENER = re.compile(
    r"(?:A|An|After|All|Although|Among|As|At|Both|But|By|Compared|During|Each|For|From|However|If"
    r"|In|It|Most|No|Of|On|One|Only|Other|Our|Overall|Patients|Results|Since|Such|The|There"
    r"|Therefore|These|They|This|Those|Thus|To|Two|We|When|While|With)\b(?!\.)"
)
_INITIAL = re.compile(r"(?:^|\s)[A-Z]\.$")
_LETTERED = re.compile(
    r"(?:vitamin|group|hepatitis|type|class|grade|phase|stage|factor|protein|arm|toxin|influenza"
    r"|degrees|and|or)s? [A-Z]\.$",
    re.IGNORECASE,
)
_BRACKETS = re.compile(r"\([^()]{0,300}\)|\[[^\[\]]{0,300}\]")
_TRUNCATED = re.compile(r"\(ABSTRACT TRUNCATED[^)]*\)\s*$")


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
    before = text[max(start, end.end() - 24) : end.end()]
    # "mRNA" and "p53" can open a sentence; "pylori" and "p<0.05" cannot.
    if word[0] in ",;:=<>%" or (word[0].islower() and not re.match(r"[a-z]+-?[A-Z\d]", word)):
        return False
    if _NEVER_ENDS.search(before) or (end.start() - start < 4 and before.strip("( .").isdigit()):
        return False
    if _inside_brackets(text, start, end.end()):
        return False
    if _MAY_END.search(before):
        unit = before[-3:-1].isalpha() and before[-3:-1].islower() and not before.endswith("al.")
        lettered = _INITIAL.search(before) and _LETTERED.search(before)
        return bool(_OPENER.match(word) or (word[0].isupper() and (unit or lettered)))
    # "0. 05" is a number that was broken at its decimal point.
    return not (word[0].isdigit() and re.search(r"(?:[=<>(,-] ?\d|\b0)\.$", before))


def _inside_brackets(text: str, start: int, stop: int) -> bool:
    opened = max(text.rfind(bracket, max(start, stop - 300), stop) for bracket in "([")
    closed = _BRACKETS.match(text, opened) if opened >= 0 else None
    return closed is not None and closed.end() > stop


def _trimmed(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    stretch = text[start:end]
    if any(map(str.isalnum, stretch)):
        yield end - len(stretch.lstrip()), start + len(stretch.rstrip())
