"""What compression hands on to the answer: plain records that can be stored."""

from dataclasses import dataclass
from enum import IntEnum

from ebmsum.systems.summariser import AnswerSentence


class Standing(IntEnum):
    """How far a sentence answers anything, best first."""

    CONCLUSION = 0
    RESULT = 1
    DETAIL = 2
    """A finding that says little without its abstract: "It was lower in group 2"."""
    NO_ANSWER = 3


@dataclass(frozen=True)
class Statement:
    """A possible sentence of the answer, and the places in `TaggedItem.sentences` that it cites."""

    sentence: AnswerSentence
    cited: tuple[int, ...]
    standing: Standing


@dataclass(frozen=True)
class Compression:
    """One cluster: its own sentences, best first, the paper's choice and the guarded one."""

    members: tuple[Statement, ...]
    paper: Statement
    guarded: Statement
