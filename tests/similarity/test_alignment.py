import numpy as np
import pytest

from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.alignment import align_pairs, align_with_rest, content_words, unknown_words
from ebmsum.text.tagging import Token

# Synsets of WordNet 3.0.
COMMON_COLD, CALF_OF_LEG, YOUNG_CATTLE = "n14145501", "n05574332", "n01887896"


@pytest.fixture(scope="module")
def wordnet(files):
    return WordNet(files["wordnet"])


def nouns(text):
    return tuple(Token(word, "NN", True) for word in text.split())


def words(wordnet, *texts):
    return [content_words(nouns(text), wordnet) for text in texts]


def labels(wordnet, senses):
    return set(wordnet.graph.labels[list(senses)].astype(str))


def test_a_word_takes_a_different_sense_beside_each_partner(wordnet):
    calf, *_ = align_pairs(words(wordnet, "calf", "shin", "cattle"), wordnet.graph, 0.15)
    assert labels(wordnet, calf[1]) == {CALF_OF_LEG}
    assert labels(wordnet, calf[2]) == {YOUNG_CATTLE}


def test_a_word_is_aligned_with_other_texts_and_not_with_its_own(wordnet):
    chosen = align_with_rest(words(wordnet, "calf cattle", "shin"), wordnet.graph, 0.15)
    assert CALF_OF_LEG in labels(wordnet, chosen[0])


def test_synonyms_meet_in_their_shared_sense(wordnet):
    first, second = align_with_rest(words(wordnet, "stroke", "apoplexy"), wordnet.graph, 0.15)
    assert first == second == wordnet.senses("apoplexy", "NN")


def test_a_word_in_both_texts_takes_its_commonest_sense(wordnet):
    chosen = align_with_rest(words(wordnet, "cold", "cold"), wordnet.graph, 0.15)
    assert labels(wordnet, chosen[0]) == labels(wordnet, chosen[1]) == {COMMON_COLD}


def test_two_texts_align_the_same_by_pair_and_by_question(wordnet):
    texts = words(wordnet, "stroke pressure trial dose calf arm", "infarct tension study drug leg")
    first, second = align_pairs(texts, wordnet.graph, 0.15)
    expected = [tuple(np.unique(first[1])), tuple(np.unique(second[0]))]
    assert align_with_rest(texts, wordnet.graph, 0.15) == expected


def test_texts_without_content_words_have_no_senses(wordnet):
    texts = words(wordnet, "", "it can")
    assert align_with_rest(texts, wordnet.graph, 0.15) == [(), ()]
    assert [one.shape for one in align_pairs(texts, wordnet.graph, 0.15)] == [(2, 0), (2, 0)]


def test_stop_words_are_no_content_words(wordnet):
    assert words(wordnet, "It can ache") == [[wordnet.senses("ache", "NN")]]


def test_only_names_that_wordnet_lacks_get_nodes_of_their_own(wordnet):
    (node,) = unknown_words(nouns("Apixaban apixaban aspirin % 0.5 n=20 CI"), wordnet)
    assert node >= len(wordnet.graph)
    assert unknown_words(nouns("edoxaban"), wordnet) != (node,)
