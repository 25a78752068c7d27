"""A word graph drawn from top to bottom, with the chosen path as one straight column."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, count, pairwise

import networkx as nx

from ebmsum.compression.sketch import Sketch
from ebmsum.presentation.escaping import one_line
from ebmsum.report.blocks import Picture
from ebmsum.report.rendering import TEMPLATES

# In pixels, for 13-pixel type.
_CHARACTER, _PADDING, _NODE_HEIGHT, _ROW, _GAP, _MARGIN = 7.6, 14, 22, 42, 26, 28


@dataclass(frozen=True)
class Node:
    """A word's box, by its centre. `shared` is whether several sentences pass through it."""

    label: str
    x: float
    y: float
    width: float
    chosen: bool
    shared: bool


def word_graph_picture(sketch: Sketch) -> Picture:
    """Figure 1 of ShafieiBavani et al. 2016, for one cluster."""
    nodes, chosen = layout(sketch), set(pairwise(sketch.path))
    edges = [
        (_curve(nodes[first], nodes[second], nodes), (first, second) in chosen)
        for first, second, _ in sketch.edges
    ]
    svg = TEMPLATES.get_template("word_graph.svg").render(
        nodes=nodes,
        edges=sorted(edges, key=lambda edge: edge[1]),
        node_height=_NODE_HEIGHT,
        width=round(max(node.x + node.width / 2 for node in nodes) + _MARGIN),
        height=round(max(node.y for node in nodes) + _MARGIN),
    )
    return Picture(svg, f"A word graph whose chosen path reads: {sketch.text}")


def layout(sketch: Sketch) -> list[Node]:
    """A place for each node, such that no two boxes overlap."""
    labels = list(map(one_line, sketch.labels))
    widths = [_PADDING + _CHARACTER * len(label) for label in labels]
    rows = _rows(sketch)
    lanes = _lanes(sketch, rows)
    widest: dict[int, float] = defaultdict(float)
    for node, lane in lanes.items():
        widest[lane] = max(widest[lane], widths[node])
    order = sorted(widest)
    lefts = accumulate((widest[lane] + _GAP for lane in order), initial=_MARGIN)
    centres = {lane: left + widest[lane] / 2 for lane, left in zip(order, lefts, strict=False)}
    return [
        Node(
            label,
            round(centres[lanes[node]], 1),
            _MARGIN + _ROW * rows[node],
            round(widths[node], 1),
            node in sketch.path,
            sum(node in walk for walk in sketch.walks) > 1,
        )
        for node, label in enumerate(labels)
    ]


def _rows(sketch: Sketch) -> dict[int, int]:
    """Each word goes below the one before it, except where sentences disagree on their order."""
    graph = nx.DiGraph()
    graph.add_nodes_from(range(len(sketch.labels)))
    for walk in (sketch.path, *sketch.walks):
        above = walk[0]
        for node in walk[1:]:
            if not nx.has_path(graph, node, above):
                graph.add_edge(above, node)
            above = node
    generations = enumerate(nx.topological_generations(graph))
    return {node: row for row, generation in generations for node in generation}


def _lanes(sketch: Sketch, rows: dict[int, int]) -> dict[int, int]:
    """The path has lane 0. Each stretch off it takes the nearest lane that is free all along."""
    lanes = dict.fromkeys(sketch.path, 0)
    taken: dict[int, set[int]] = defaultdict(set)
    for walk in sketch.walks:
        stretch: list[int] = []
        for node in walk:
            if node not in lanes:
                stretch.append(node)
            elif stretch:
                span = set(range(rows[stretch[0]], rows[stretch[-1]] + 1))
                nearest = (side * step for step in count(1) for side in (1, -1))
                lane = next(lane for lane in nearest if not taken[lane] & span)
                taken[lane] |= span
                lanes |= dict.fromkeys(stretch, lane)
                stretch = []
    return lanes


def _curve(first: Node, second: Node, nodes: list[Node]) -> str:
    """An SVG path. One that skips rows of its own lane, or runs upward, bows out to the side."""
    half = _NODE_HEIGHT / 2
    if second.y > first.y and (first.x != second.x or second.y - first.y == _ROW):
        top, bottom = first.y + half, second.y - half
        if first.x == second.x:
            return f"M{first.x} {top}V{bottom}"
        # It leaves and arrives at the sides that face each other, and descends between the lanes.
        side = 1 if second.x > first.x else -1
        start, end = first.x + side * first.width / 2, second.x - side * second.width / 2
        middle = (start + end) / 2
        return _bezier((start, first.y), (middle, first.y), (middle, second.y), (end, second.y))
    low, high = sorted((first.y, second.y))
    passed = [node for node in nodes if low < node.y < high and node.x in (first.x, second.x)]
    if not passed and first.x == second.x and second.y > first.y:
        return f"M{first.x} {first.y + half}V{second.y - half}"
    bow = min(node.x - node.width / 2 for node in (first, second, *passed)) - _GAP
    start, end = first.x - first.width / 2, second.x - second.width / 2
    return _bezier((start, first.y), (bow, first.y), (bow, second.y), (end, second.y))


def _bezier(*points: tuple[float, float]) -> str:
    start, *rest = (f"{x:.1f} {y:.1f}" for x, y in points)
    return f"M{start}C{' '.join(rest)}"
