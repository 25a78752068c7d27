"""The lines of a shard's file of items."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ebmsum.records import read_shards
from ebmsum.systems.summariser import Item


@dataclass(frozen=True)
class Asked:
    """An item, and the id of the question that it comes from, which decides its fold."""

    record: str
    item: Item


def read_items(shards: Iterable[str]) -> Iterator[Item]:
    """The items in these files."""
    return (asked.item for asked in read_shards(shards, Asked))
