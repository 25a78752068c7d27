from itertools import combinations, pairwise

from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.sketch import Sketch
from ebmsum.report.drawing import layout, route, word_graph_picture

HALF_HEIGHT = 11


@st.composite
def sketches(draw):
    """Three sentences over a few words, in any order, so that many graphs have cycles."""
    sentence = st.lists(st.integers(2, 12), min_size=1, max_size=8, unique=True)
    drawn = [(0, *draw(sentence), 1) for _ in range(3)]
    places = sorted({node for walk in drawn for node in walk})
    walks = tuple(tuple(map(places.index, walk)) for walk in drawn)
    edges = sorted({(*edge, 1.0) for walk in walks for edge in pairwise(walk)})
    labels = tuple("w" * draw(st.integers(1, 15)) for _ in places)
    return Sketch(labels, tuple(edges), walks, draw(st.sampled_from(walks)), "text")


@given(sketches())
def test_the_chosen_path_reads_straight_down_and_no_words_overlap(sketch):
    nodes = layout(sketch)
    for above, below in pairwise(nodes[node] for node in sketch.path):
        assert above.x == below.x and above.y < below.y
    for one, other in combinations(nodes, 2):
        assert one.y != other.y or abs(one.x - other.x) > (one.width + other.width) / 2


@given(sketches())
def test_every_edge_is_drawn_and_none_crosses_a_word(sketch):
    nodes = layout(sketch)
    assert word_graph_picture(sketch).svg.count("marker-end") == len(sketch.edges)
    for first, second, _ in sketch.edges:
        for start, end in pairwise(route(nodes[first], nodes[second])):
            (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
            for node in nodes:
                across = (
                    left + 0.1 < node.x + node.width / 2 and right - 0.1 > node.x - node.width / 2
                )
                assert not (across and top < node.y + HALF_HEIGHT and bottom > node.y - HALF_HEIGHT)
