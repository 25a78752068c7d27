"""The set of sentences with the best expected F1 against an expert's answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ebmsum.findings.expectation import REPEATS, Expectation
from ebmsum.findings.keys import PAIR, Keys, places

_BEAM = 3
# Each use of a gram past those that the networks rate is this much less likely than the last.
_DECAY = 0.6
_MOST_USES = 12


@dataclass(frozen=True)
class Aim:
    """The usual reference's length in words; the weights of word pairs, merit and papers cited."""

    length: float
    pairs: float
    merit: float
    breadth: float


@dataclass(frozen=True, eq=False)
class Option:
    """One wording of a sentence, after the sentence that it leans on if there is one."""

    document: str
    sentences: tuple[int, ...]
    texts: tuple[str, ...]
    grams: Keys
    words: int
    merit: float


class _Draft(NamedTuple):
    chosen: tuple[int, ...]
    uses: np.ndarray
    hits: float
    score: float


def select(
    options: Sequence[Option],
    expectation: Expectation,
    aim: Aim,
    room: tuple[float, float],
    clash: Callable[[Option, Option], bool],
    required: Sequence[Option] = (),
) -> list[Option]:
    """Beam search within `room`, which counts sentences and words.

    The answer starts from the `required` options and grows for as long as another one fits. It is
    empty if they do not fit.
    """
    options = [*required, *options]
    worth = _worth(expectation, aim)
    found = np.concatenate([places(expectation.keys, option.grams) for option in options])
    owners = np.repeat(np.arange(len(options)), [len(option.grams) for option in options])
    entries, count = np.unique(owners * len(worth) + found, return_counts=True)
    owner, gram = np.divmod(entries, len(worth))
    sizes = np.array([(len(option.sentences), option.words) for option in options])
    lengths = np.array([len(option.grams) / 2 for option in options])
    merits = np.array([option.merit * len(option.sentences) for option in options])
    documents = np.unique([option.document for option in options], return_inverse=True)[1]

    def gains(draft: _Draft) -> np.ndarray:
        before = draft.uses[gram]
        after = np.minimum(before + count, _MOST_USES)
        return np.bincount(owner, worth[gram, after] - worth[gram, before], len(options))

    def grown(draft: _Draft, index: int, gain: float, score: float) -> _Draft:
        uses, own = draft.uses.copy(), owner == index
        uses[gram[own]] = np.minimum(uses[gram[own]] + count[own], _MOST_USES)
        return _Draft(tuple(sorted((*draft.chosen, index))), uses, draft.hits + gain, score)

    def successors(draft: _Draft) -> list[_Draft]:
        chosen, gain = list(draft.chosen), gains(draft)
        cited = len(set(documents[chosen].tolist()))
        taken = sizes[chosen].sum(0) + sizes
        scores = 2 * (draft.hits + gain) / (lengths[chosen].sum() + lengths + aim.length)
        scores += aim.merit * (merits[chosen].sum() + merits) / taken[:, 0]
        scores += aim.breadth * (cited + (documents[:, None] != documents[chosen]).all(1))
        fitting = np.flatnonzero((taken <= room).all(1))
        used = {sentence for index in chosen for sentence in options[index].sentences}
        following: list[_Draft] = []
        for index in fitting[np.argsort(-scores[fitting], kind="stable")].tolist():
            option = options[index]
            if used.isdisjoint(option.sentences) and not any(
                clash(options[other], option) for other in chosen
            ):
                following.append(grown(draft, index, gain[index], scores[index]))
                if len(following) == _BEAM:
                    break
        return following

    start = _Draft((), np.zeros(len(worth), np.intp), 0.0, 0.0)
    if (sizes[: len(required)].sum(0) > room).any():
        return []
    for index in range(len(required)):
        start = grown(start, index, gains(start)[index], 0.0)
    beam, finished = [start], []
    while beam:
        drafts: dict[tuple[int, ...], _Draft] = {}
        for draft in beam:
            following = successors(draft)
            drafts.update({each.chosen: each for each in following})
            finished += [] if following else [draft]
        beam = sorted(drafts.values(), key=lambda draft: -draft.score)[:_BEAM]
    return [options[index] for index in max(finished, key=lambda draft: draft.score).chosen]


def _worth(expectation: Expectation, aim: Aim) -> np.ndarray:
    """The expected hits of each gram when the answer uses it 0, 1, 2... times."""
    chances = expectation.chances
    tail = chances[:, -1:] * _DECAY ** np.arange(1, _MOST_USES - REPEATS + 1, dtype=np.float32)
    worth = np.hstack([np.zeros_like(chances[:, :1]), chances, tail]).cumsum(1)
    worth[:-1][expectation.keys & 3 == PAIR] *= aim.pairs
    return worth
