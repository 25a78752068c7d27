import networkx as nx
import pytest

from ebmsum.compression.key_phrases import key_phrases, richness, text_rank
from ebmsum.compression.word_graph import word_graph
from ebmsum.compression.words import Word


def test_text_rank_is_pagerank_on_shared_sentences():
    graph = nx.Graph()
    graph.add_weighted_edges_from([("a", "b", 2), ("a", "c", 1), ("b", "c", 1), ("c", "d", 1)])
    expected = {word: 4 * rank for word, rank in nx.pagerank(graph, tol=1e-10).items()}
    assert text_rank(["abc", "aba", "cd"]) == pytest.approx(expected, abs=1e-4)


def test_a_phrase_ends_in_a_noun_and_is_scored_over_its_length_plus_one():
    tagged = [("chronic", "JJ"), ("pain", "NN"), ("worse", "JJR"), ("hurt", "VBD"), ("sleep", "NN")]
    phrases = key_phrases(word_graph([[Word(text, (tag,)) for text, tag in tagged]]))
    # In one sentence every word has a salience of 1.
    expected = {(*tagged[:2],): 2 / 3, (tagged[4],): 1 / 2}
    assert phrases == pytest.approx(expected)
    assert richness(tagged[1:], phrases, 2) == pytest.approx(1 / 2)


def test_a_phrase_within_a_better_one_is_dropped():
    knee, pain = Word("knee", ("NN",)), Word("pain", ("NN",))
    assert list(key_phrases(word_graph([[knee, pain], [pain]]))) == [
        (("knee", "NN"), ("pain", "NN"))
    ]


def test_a_cluster_without_nouns_has_no_key_phrase():
    assert key_phrases(word_graph([[Word("worked", ("VBD",))]])) == {}
