"""What compression hands on to the answer: plain records that can be stored."""

from dataclasses import dataclass

from ebmsum.systems.summariser import AnswerSentence


@dataclass(frozen=True)
class Statement:
    """A possible sentence of the answer, and the places in `TaggedItem.sentences` that it cites."""

    sentence: AnswerSentence
    cited: tuple[int, ...]


@dataclass(frozen=True)
class Compression:
    """One cluster: its own sentences, best first, the paper's choice and the guarded one."""

    members: tuple[Statement, ...]
    paper: Statement
    guarded: Statement
