import pytest

from ebmsum.findings.topic import phrases, plain, terms_of


def test_framing_words_are_no_terms():
    terms = terms_of("What is the best treatment for plantar fasciitis in runners?")
    assert phrases(terms) == ["plantar fasciitis", "runners"]


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("Does yoga relieve back pain?", ["yoga"]),
        ("How effective is oral terbinafine for ringworm?", ["terbinafine"]),
        ("metoprolol migraine", ["metoprolol"]),
        ("What prevents migraine?", []),
    ],
)
def test_the_intervention_is_the_subject_or_a_drug(question, expected):
    assert [term.text for term in terms_of(question) if term.intervention] == expected


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("statins", "Atorvastatin was given.", True),
        ("anemia", "Anaemia resolved.", True),
        ("beta-blockers", "β-blockers were given.", True),
        ("PCOS", "Poly cystic ovary syndrome", True),
        ("vitamin D", "Vitamin E was given.", False),
        ("ear", "Early years", False),
        ("fluoxetine", "Fluvoxamine was given.", False),
    ],
)
def test_a_term_is_found_in_its_other_forms_only(name, text, expected):
    (term,) = terms_of(name)
    assert bool(term.mentions(plain(text))) is expected
