import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.documents.document import Document
from ebmsum.text.sentences import split_document, split_text


@pytest.mark.parametrize(
    "sentences",
    [
        ["Cure was 80% vs. 60% with Drug A vs. Placebo.", "Few left."],
        ["Pain fell (p < .05).", "Sleep did not (p = 0. 40)."],
        ["We thank J. R. Doe and A. Roe for the data.", "Few left."],
        ["The U.S. Task Force advises it, e.g. For adults.", "We agree."],
        ["H. pylori was found by Doe et al. in 2001.", "E. coli was not."],
        ["They took 5 mg b.i.d. for a week.", "They took 5 mg b.i.d.", "The rest took none."],
        ["Most lacked vitamin D.", "Sixty took it."],
        ["It fell by 0.5 mmol/L.", "Weight did not."],
        ["It was seen in 9. 5% of adults.", "It peaked on day 3.", "24 adults left."],
        ["Does it work?", "mRNA levels say so.", "β-blockers do not."],
        ["It helped (Doe left. Roe stayed).", "Few left."],
    ],
)
def test_sentences_end_only_where_they_should(sentences):
    assert split_text(" ".join(sentences)) == sentences


def test_a_missing_space_does_not_join_sentences():
    assert split_text("It fell (1.1 to 1.3).Two left.") == ["It fell (1.1 to 1.3).", "Two left."]


@pytest.mark.parametrize(
    "heading",
    ["RESULTS: ", "Results: ", "Results. ", "RESULTS-", "RESULTS--", "Results—", "Results.-",
     "MAIN RESULTS:", "Methods and Results: ", "RESULTS\n"],
)  # fmt: skip
def test_a_heading_labels_its_sentences_and_is_no_part_of_them(heading):
    sentences = split_document(Document("1", f"We asked. {heading}Pain fell. Few left."))
    assert [(one.text, one.section) for one in sentences] == [
        ("We asked.", ""),
        ("Pain fell.", "results"),
        ("Few left.", "results"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "It fell. RR: 0.5 was found.",
        "We asked. Results were good.",
        "We asked. Patient-reported pain fell.",
        "It held in the following\npatients: men and boys.",
    ],
)
def test_ordinary_words_are_not_headings(text):
    sentences = split_document(Document("1", text))
    assert " ".join(one.text for one in sentences) == text


@pytest.mark.parametrize("heading", ["CONCLUSION", "AUTHORS' CONCLUSIONS"])
def test_the_conclusions_open_even_if_a_full_stop_is_missing(heading):
    sentences = split_document(Document("1", f"RESULTS: Trends favoured CH {heading}: CH is safe."))
    assert [(one.text, one.section) for one in sentences] == [
        ("Trends favoured CH", "results"),
        ("CH is safe.", "conclusions"),
    ]


def test_a_section_may_consist_of_a_word_that_is_also_a_heading():
    sentences = split_document(Document("1", "PARTICIPANTS: Patients.\nRESULTS: Pain fell."))
    assert [one.text for one in sentences] == ["Patients.", "Pain fell."]


@pytest.mark.parametrize("width", range(25, 80, 6))
def test_hard_wrapping_changes_no_sentence(width):
    text = (
        "OBJECTIVE: To compare drug A vs. Placebo in adults who lack vitamin D. MAIN OUTCOME "
        "MEASURES: Pain at one year. RESULTS: Pain fell (p < .05). Few left."
    )
    plain, wrapped = (split_document(Document("1", t)) for t in (text, textwrap.fill(text, width)))
    assert [(s.text.split(), s.label) for s in wrapped] == [
        (s.text.split(), s.label) for s in plain
    ]


def test_the_truncation_marker_is_no_sentence():
    document = Document("1", "Pain fell. (ABSTRACT TRUNCATED AT 250 WORDS)")
    assert [one.text for one in split_document(document)] == ["Pain fell."]


@given(st.lists(st.sampled_from(["Pain", "fell", "vs.", ".", " ", "\n", "(", ")", "5", "AIM: "])))
def test_sentences_are_verbatim_and_in_order(pieces):
    abstract, end = "".join(pieces), 0
    for sentence in split_document(Document("1", abstract)):
        assert sentence.start >= end
        end = sentence.start + len(sentence.text)
        assert abstract[sentence.start : end] == sentence.text
