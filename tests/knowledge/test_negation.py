import pytest

from ebmsum.knowledge.negation import is_negated, negated_words


def _negated(text, term="rash"):
    words = text.split()
    start = words.index(term.split()[0])
    return is_negated(start, start + len(term.split()), negated_words(words))


@pytest.mark.parametrize(
    "text",
    [
        "no rash",
        "there was no clinical evidence of rash",
        "adults without fever , cough , itch , pain or rash",
        "they did not develop a rash",
        "none of the children had rash",
        "rash was not observed",
        "rash free days",
        "free of rash",
    ],
)
def test_a_trigger_negates_its_scope(text):
    assert _negated(text)


@pytest.mark.parametrize(
    "text",
    [
        "no fever but rash",
        "no fever . rash followed",
        "no deaths occurred in adults with rash",
        "no significant difference in rash",
        "it did not reduce rash",
        "not only rash",
        "with or without rash",
        "the presence or absence of rash",
        "no fever , and rash was common",
    ],
)
def test_pseudo_triggers_and_ended_scopes_negate_nothing(text):
    assert not _negated(text)


def test_a_trigger_inside_a_term_is_part_of_its_name():
    assert not _negated("they had migraine without aura", "migraine without aura")
