"""The relations of a generated release: a hierarchy with cross-links and hubs.

Generated concepts come in families, each a tree that hangs from one embedded concept, its anchor.
Nodes are numbered family by family, and the embedded concepts follow.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Nodes = NDArray[np.int64]

# A relation and its inverse differ in the lowest bit.
RELATIONS = (
    ("PAR", "inverse_isa"),
    ("CHD", "isa"),
    ("RB", ""),
    ("RN", ""),
    ("RO", "associated_with"),
    ("RO", "associated_with"),
    ("RO", "has_finding_site"),
    ("RO", "finding_site_of"),
    ("QB", ""),
    ("AQ", ""),
    ("RQ", "classified_as"),
    ("RQ", "classifies"),
    ("SY", "translation_of"),
    ("SY", "has_translation"),
)
_PARENT, _BROADER, _NEAR, _PARTNER, _HUB, _STRAY, _SELF = range(0, len(RELATIONS), 2)

# Links per generated concept, beside the one to its parent. They give about ten neighbours each.
_SECOND_PARENTS = 0.35
_NEAR_LINKS = 1.4
_PARTNER_LINKS = 1.4
_ANCHOR_LINKS = 0.3
_HUB_LINKS = 1.0
_STRAY_LINKS = 0.15
# Rows between two names of one concept, as a share of all rows.
_SELF_ROWS = 0.25
_SUPPRESSED = 0.04
_PARTNERS = 3
_HUBS_PER_CONCEPT = 0.005
_LARGEST_FAMILY = 50_000

# One row group packs into 64 bits, so that a full release sorts in under a gigabyte.
_NODE_BITS, _RELATION_BITS, _COPY_BITS = 26, 4, 6
MOST_NODES = 1 << _NODE_BITS


@dataclass(frozen=True)
class Families:
    """Each generated concept's family, and each family's first node, size and anchor."""

    of: Nodes
    start: Nodes
    size: Nodes
    anchor: Nodes

    def member(self, family: Nodes, random: np.random.Generator) -> Nodes:
        """One node of each of these families, general ones more often than leaves."""
        return self.start[family] + (self.size[family] * random.random(len(family)) ** 2).astype(
            int
        )


def draw_families(concepts: int, anchors: Nodes, random: np.random.Generator) -> Families:
    """Families with heavy-tailed sizes that add up to `concepts`."""
    sizes = np.minimum(4 + 12 * random.pareto(1.2, concepts), _LARGEST_FAMILY).astype(int)
    start = np.cumsum(sizes) - sizes
    start = start[start < concepts]
    size = np.diff(start, append=concepts)
    family = np.repeat(np.arange(len(start)), size)
    return Families(family, start, size, random.choice(anchors, len(start)))


def draw_links(
    families: Families, position: Nodes, rows: int, random: np.random.Generator
) -> NDArray[np.int64]:
    """About `rows` rows, each with its inverse, packed and sorted by the `position` of CUI1."""
    pairs = list(_pairs(families, random))
    links = sum(len(first) for relation, first, _ in pairs if relation != _SELF)
    packed = np.empty(2 * (links + len(families.of)), np.int64)
    end = 0
    while pairs:
        relation, first, second = pairs.pop()
        share, among = (_SELF_ROWS, len(first)) if relation == _SELF else (1 - _SELF_ROWS, links)
        # Several sources assert the same link.
        copies = random.geometric(min(1, 2 * among / (share * rows)), len(first))
        tail = np.minimum(copies, (1 << _COPY_BITS) - 1) << 1
        tail |= random.random(len(first)) < _SUPPRESSED
        for inverse, (source, target) in enumerate(((first, second), (second, first))):
            head = (position[source] << _NODE_BITS | position[target]) << _RELATION_BITS
            packed[end : end + len(first)] = (head | relation + inverse) << _COPY_BITS + 1 | tail
            end += len(first)
    packed.sort()
    return packed


def unpack(packed: NDArray[np.int64]) -> list[Nodes]:
    """CUI1's and CUI2's positions, the relation, the number of copies and the suppression flag."""
    fields = []
    for bits in (1, _COPY_BITS, _RELATION_BITS, _NODE_BITS, _NODE_BITS):
        fields.append(packed & (1 << bits) - 1)
        packed = packed >> bits
    return fields[::-1]


def _pairs(families: Families, random: np.random.Generator) -> Iterator[tuple[int, Nodes, Nodes]]:
    count = len(families.of)
    nodes = np.arange(count)

    def some(rate: float) -> Nodes:
        return random.integers(count, size=round(rate * count))

    def elder(of: Nodes) -> Nodes:
        family = families.of[of]
        rank = of - families.start[family]
        earlier = families.start[family] + (rank * random.random(len(of)) ** 1.5).astype(int)
        return np.where(rank == 0, families.anchor[family], earlier)

    def partner(of: Nodes) -> Nodes:
        return partners[families.of[of], random.integers(_PARTNERS, size=len(of))]

    parents = elder(nodes)
    yield _PARENT, nodes, parents
    first = some(_SECOND_PARENTS)
    yield _BROADER, first, elder(first)
    # In this order siblings lie side by side, and cousins not far off.
    order = np.argsort(parents, kind="stable")
    places = some(_NEAR_LINKS)
    yield _NEAR, order[places], order[(places + random.geometric(0.15, len(places))) % count]
    # A family of diseases refers to a few families of sites or drugs, again and again.
    partners = families.of[random.integers(count, size=(len(families.start), _PARTNERS))]
    first = some(_PARTNER_LINKS)
    yield _PARTNER, first, families.member(partner(first), random)
    first = some(_ANCHOR_LINKS)
    yield _PARTNER, first, families.anchor[partner(first)]
    # Hubs, half of them embedded concepts, are chosen by Zipf's law.
    roots = random.integers(len(families.start), size=1 + round(_HUBS_PER_CONCEPT * count))
    hubs = np.where(random.random(len(roots)) < 0.5, families.anchor[roots], families.start[roots])
    first = some(_HUB_LINKS)
    yield _HUB, first, hubs[((len(hubs) + 1) ** random.random(len(first))).astype(int) - 1]
    yield _STRAY, some(_STRAY_LINKS), some(_STRAY_LINKS)
    yield _SELF, nodes, nodes
