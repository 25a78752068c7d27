"""A word graph drawn from top to bottom, with the chosen path as one straight column."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import accumulate, count, pairwise

import networkx as nx

from ebmsum.compression.sketch import Sketch
from ebmsum.presentation.escaping import one_line
from ebmsum.report.blocks import Picture
from ebmsum.report.rendering import TEMPLATES

# In pixels, for 13-pixel type.
_CHARACTER, _PADDING, _NODE_HEIGHT, _ROW, _GAP, _MARGIN = 7.6, 14, 22, 42, 30, 26
_APART, _RADIUS = 4, 8

Point = tuple[float, float]


@dataclass(frozen=True)
class Node:
    """A word's box, by its centre. `shared` is whether several sentences pass through it."""

    label: str
    x: float
    y: float
    width: float
    lane: float
    """The width of its column."""
    chosen: bool
    shared: bool


def word_graph_picture(sketch: Sketch) -> Picture:
    """Figure 1 of ShafieiBavani et al. 2016, for one cluster."""
    nodes, chosen = layout(sketch), set(pairwise(sketch.path))
    edges = [
        (_rounded(route(nodes[first], nodes[second])), (first, second) in chosen)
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
            widest[lanes[node]],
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
        for above, below in pairwise(walk):
            if not nx.has_path(graph, below, above):
                graph.add_edge(above, below)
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
                own = [rows[one] for one in stretch]
                span = set(range(min(own), max(own) + 1))
                nearest = (side * step for step in count(1) for side in (1, -1))
                lane = next(lane for lane in nearest if not taken[lane] & span)
                taken[lane] |= span
                lanes |= dict.fromkeys(stretch, lane)
                stretch = []
    return lanes


def route(first: Node, second: Node) -> list[Point]:
    """An edge's corners. It keeps to the gaps between rows and lanes, so it crosses no word."""
    bottom = first.y + _NODE_HEIGHT / 2
    if (first.x, first.y + _ROW) == (second.x, second.y):
        return [(first.x, bottom), (second.x, second.y - _NODE_HEIGHT / 2)]
    side = 1 if first.x > second.x else -1
    # Edges from different rows run apart where they share a gap.
    gap = second.x + side * (second.lane / 2 + _GAP / 2 + _APART * (first.y // _ROW % 3 - 1))
    start, below = first.x + math.copysign(_APART + 2, gap - first.x), first.y + _ROW / 2
    end = second.x + side * second.width / 2
    return [(start, bottom), (start, below), (gap, below), (gap, second.y), (end, second.y)]


def _rounded(points: list[Point]) -> str:
    """An SVG path through the points, with round corners."""
    steps = [f"M{_written(points[0])}"]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        into, out = (_written(_towards(corner, point)) for point in (before, after))
        steps.append(f"L{into}Q{_written(corner)} {out}")
    return "".join([*steps, f"L{_written(points[-1])}"])


def _towards(corner: Point, point: Point) -> Point:
    share = min(0.5, _RADIUS / math.dist(corner, point))
    return corner[0] + share * (point[0] - corner[0]), corner[1] + share * (point[1] - corner[1])


def _written(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
