"""Tokens with Penn Treebank tags, and dependency parses, from spaCy."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from spacy.tokens import Doc


class Token(NamedTuple):
    """A word or a mark, its Penn tag, and whether a space follows it."""

    text: str
    tag: str
    space: bool


Tokens = tuple[Token, ...]


def joined(tokens: Iterable[Token]) -> str:
    """The text that the tokens came from."""
    return "".join(token.text + " " * token.space for token in tokens).rstrip()


class Tagger:
    """The spaCy model in one folder. Each text is one sentence."""

    def __init__(self, folder: Path, parser: bool = False) -> None:
        import spacy

        unused = ["senter", "attribute_ruler", "lemmatizer", "ner", *([] if parser else ["parser"])]
        self._nlp = spacy.load(folder, exclude=unused)

    def parse(self, texts: Iterable[str]) -> Iterator[Doc]:
        """spaCy's analyses, with dependencies if the tagger was opened with its parser."""
        return self._nlp.pipe(texts, batch_size=64)

    def tag(self, texts: Iterable[str]) -> Iterator[Tokens]:
        """The tagged tokens of each text, with runs of white space made one space."""
        for parsed in self.parse(" ".join(text.split()) for text in texts):
            yield tuple(Token(word.text, word.tag_, bool(word.whitespace_)) for word in parsed)


@cache
def open_tagger(folder: Path, parser: bool = False) -> Tagger:
    """The tagger, loaded once per process."""
    return Tagger(folder, parser)
