import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.compression.word_graph import END, START, word_graph
from ebmsum.compression.words import Word
from ebmsum.knowledge.wordnet import WordNet


def graph_of(*sentences, wordnet=None):
    """Words are nouns unless written as `word/TAG`."""
    split = [[f"{word}/NN".split("/") for word in sentence.split()] for sentence in sentences]
    return word_graph([[Word(w[0], (w[1],)) for w in words] for words in split], wordnet)


@pytest.fixture(scope="module")
def wordnet(files):
    return WordNet(files["wordnet"])


def test_weights_follow_equation_7():
    graph = graph_of("drug eased pain", "drug eased knee pain", "drug failed")
    drug, eased, pain = graph.walks[0][1:-1]
    assert graph.edges[drug][eased] == pytest.approx((3 + 2) / (1 + 1) / (3 * 2))
    assert graph.edges[eased][pain] == pytest.approx((2 + 2) / (1 + 1 / 2) / (2 * 2))
    assert graph.edges[START][drug] == pytest.approx((3 + 3) / 3 / (3 * 3))


def test_a_word_with_another_tag_has_its_own_node():
    first, second = graph_of("increase/NN", "increase/VB").walks
    assert first[1] != second[1]


def test_an_ambiguous_word_goes_to_the_node_with_its_neighbours():
    first, second = graph_of("knee pain hip pain", "hip pain").walks
    assert second[1:3] == first[3:5]


def test_with_no_neighbour_in_common_it_goes_to_the_more_frequent_node():
    first, _, third = graph_of("knee pain hip pain fell", "hip pain fell", "back pain rose").walks
    assert third[2] == first[4]


def test_of_a_repeated_word_the_use_that_fits_takes_the_node():
    first, second = graph_of("hip pain fell", "knee pain rose hip pain fell").walks
    assert second[5] == first[2] != second[2]


def test_a_stop_word_is_shared_only_beside_a_shared_content_word():
    walks = graph_of("pain in the knee", "gain in the hip", "pain in bed").walks
    assert walks[1][2] != walks[0][2] == walks[2][2]


def test_the_papers_synonyms_share_a_node_under_their_commonest_form(wordnet):
    sentences = ("bilious/JJ neoplasm", "biliary/JJ tumor", "biliary/JJ tumour", "biliary/JJ tumor")
    graph = graph_of(*sentences, wordnet=wordnet)
    assert len(graph.nodes) == 4
    assert [graph.label(node) for node in graph.walks[0][1:-1]] == ["biliary", "tumor"]
    assert len(graph_of(*sentences).nodes) == 7


@pytest.mark.parametrize(
    "pair",
    [
        "attack approach",
        "hypertension hypotension",
        "nausea sickness",
        "tumor cancer",
        "prednisone prednisolone",
        "dose drug",
        "oral/JJ unwritten/JJ",
        "tumor tumours/NNS",
    ],
)
def test_distinct_words_stay_apart(wordnet, pair):
    assert len(graph_of(*pair.split(), wordnet=wordnet).nodes) == 4


@given(st.lists(st.lists(st.sampled_from(["the", "of", ",", "pain", "drug", "dose"])), min_size=1))
def test_every_sentence_is_a_loop_free_path(sentences):
    graph = graph_of(*map(" ".join, sentences))
    for words, walk in zip(sentences, graph.walks, strict=True):
        assert (walk[0], walk[-1], len(set(walk))) == (START, END, len(walk))
        assert [graph.label(node) for node in walk[1:-1]] == words
        assert all(graph.edges[walk[at]][walk[at + 1]] > 0 for at in range(len(walk) - 1))
