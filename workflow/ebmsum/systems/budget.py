"""How long an answer may be."""

from collections.abc import Callable, Iterable
from itertools import islice

from ebmsum.config import Settings
from ebmsum.systems.summariser import Item


def word_limit(item: Item, budget: Settings) -> int | None:
    """The most words that the answer may have, or None when the budget counts sentences."""
    if budget["words"]:
        return budget["words"]
    if budget["share"]:
        source = sum(len(document.abstract.split()) for document in item.documents)
        return max(1, round(budget["share"] * source))
    return None


def within_budget[Choice](
    ranked: Iterable[Choice], text: Callable[[Choice], str], item: Item, budget: Settings
) -> list[Choice]:
    """The best of `ranked` that fit.

    A sentence is never cut, since its end may reverse its start. When none fits, the best one is
    returned whole.
    """
    room = word_limit(item, budget)
    if room is None:
        return list(islice(ranked, budget["sentences"]))
    choices, taken = list(ranked), []
    for choice in choices:
        if (words := len(text(choice).split())) <= room:
            taken.append(choice)
            room -= words
    return taken or choices[:1]
