"""A length that the user asked for, which no answer may exceed."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from numbers import Integral

from ebmsum.errors import EbmsumError
from ebmsum.systems.summariser import Answer, AnswerSentence


@dataclass(frozen=True)
class Limits:
    """The most sentences and the most words; None sets no limit."""

    sentences: int | None = None
    words: int | None = None

    def __post_init__(self) -> None:
        for name, limit in vars(self).items():
            if limit is not None and not (isinstance(limit, Integral) and int(limit) > 0):
                raise EbmsumError(f"{name}: expected a whole number from 1 up, not {limit!r}.")

    def budgets(self) -> list[dict[str, int]]:
        """The changes to the config's `budget` to try in turn: a system counts only one unit."""
        return [{unit: int(most), "extra": 0} for unit, most in vars(self).items() if most] or [{}]

    def fitting(self, sentences: Sequence[AnswerSentence]) -> tuple[AnswerSentence, ...]:
        """As many of the first sentences as both limits allow."""
        first = tuple(sentences[: self.sentences])
        totals = list(accumulate(map(_words, first)))
        return first[: bisect_right(totals, self.words)] if self.words else first

    def enforced(self, answer: Answer) -> Answer:
        """The answer without its last sentences, as many as must go. None is ever cut short."""
        kept = self.fitting(answer.sentences)
        if kept == answer.sentences:
            return answer
        quotes = {(source.id, source.quote) for sentence in kept for source in sentence.sources}
        cited = {id for id, _ in quotes}
        too_long = (
            f"The best sentence of these documents has {_words(answer.sentences[0])} words, over "
            f"the limit of {self.words}. Cutting it could change its meaning; raise the limit."
        )
        return replace(
            answer,
            answered=bool(kept),
            sentences=kept,
            studies=tuple(study for study in answer.studies if study.id in cited),
            notes=answer.notes if kept else (too_long, *answer.notes),
            candidates=tuple(
                replace(one, kept=False, reason="over the limit on length")
                if one.kept and (one.document, one.text) not in quotes
                else one
                for one in answer.candidates
            ),
        )


def _words(sentence: AnswerSentence) -> int:
    return len(sentence.text.split())
