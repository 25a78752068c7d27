import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.knowledge.variants import derives, distance, key, word


@pytest.mark.parametrize(
    ("first", "second", "steps"),
    [
        ("haemorrhage", "Hemorrhage", 0),
        ("oesophagus", "esophagus", 0),
        ("tumour", "tumor", 0),
        ("Sjögren's", "sjogren", 0),
        ("β", "beta", 0),
        ("II", "2", 0),
        ("allergies", "allergy", 1),
        ("stenoses", "stenosis", 1),
        ("emboli", "embolus", 1),
        ("ocular", "eye", 2),
        ("epileptic", "epilepsy", 3),
    ],
)
def test_variants_share_a_key_at_metamaps_distances(first, second, steps):
    assert key([first]) == key([second])
    assert distance(word(first), word(second)) == steps


@pytest.mark.parametrize("pair", ["hepatitis hepatic", "hypotension hypertension", "aids aid"])
def test_different_words_have_different_keys(pair):
    first, second = pair.split()
    assert key([first]) != key([second])


def test_a_shared_stem_is_not_a_derivation():
    assert derives(word("hypertensive"), word("hypertension"))
    assert not derives(word("calculated"), word("calculus"))


@given(st.lists(st.text(st.characters(categories=["L", "N"]), min_size=1), max_size=5))
def test_a_key_ignores_word_order_and_of(words):
    assert key(words) == key(["of", *reversed(words)])
