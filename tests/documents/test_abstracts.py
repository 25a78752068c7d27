import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.documents.abstracts import tidy_abstract


@pytest.mark.parametrize(
    "notice",
    [
        "© 2020 Invented Press. All rights reserved.",
        "Copyright © 2020 Invented Press.",
        "Copyright 2020, The Authors.",
        "(C) 2020 Invented Press.",
        "(PsycInfo Database Record (c) 2020 APA, all rights reserved)",
        "This article is protected by copyright. All rights reserved.",
        "[ABSTRACT FROM AUTHOR]",
        "(ABSTRACT TRUNCATED AT 250 WORDS)",
    ],
)
def test_a_closing_notice_is_dropped(notice):
    assert tidy_abstract(f"It works. {notice}") == "It works."


@pytest.mark.parametrize(
    "text",
    [
        "We used the Pain Scale© in all. It did not fall.",
        "We used the Invented Scale (IS)© in all. It did not fall.",
        "Three arms: (a) rest, (b) drug. (c) 2000 mg did not help.",
        "Copyright law was not a barrier.",
        "Rates were <5% in one arm and >9% in the other, as R&D said.",
        "It shows <script>alert(1)</script> as text.",
        "None of the patients died.",
    ],
)
def test_the_authors_own_text_is_left_alone(text):
    assert tidy_abstract(text) == text


@pytest.mark.parametrize(
    "notice",
    [
        "© 2020 Invented Press Ltd ",
        "© 2020, The Author(s). ",
        "© 2020 Invented B.V. All rights reserved.",
        "Copyright © 2020 Roy et al. This is an open access article under a free licence. ",
    ],
)
@pytest.mark.parametrize("text", ["The drug did not work. Pain rose.", "BACKGROUND: Pain is rare."])
def test_an_opening_notice_is_dropped_and_the_abstract_is_not(notice, text):
    assert tidy_abstract(notice + text) == text


def test_sections_after_a_copyright_line_are_kept():
    assert tidy_abstract("Aim: To test. © 2020 Press. Results: None.") == (
        "AIM: To test.\nRESULTS: None."
    )


@pytest.mark.parametrize("text", ["[No abstract available]", "N/A", "Abstract not available.", " "])
def test_a_placeholder_is_no_abstract(text):
    assert tidy_abstract(text) == ""


def test_exporters_tags_become_labels_and_text():
    text = "<h4>Methods</h4>CO<inf>2</inf> at 10<sup>3</sup>.<h4>Results</h4><i>P</i> &lt; 0.05."
    assert tidy_abstract(text) == "METHODS: CO2 at 10^3.\nRESULTS: P < 0.05."


WORDS = [
    "no",
    "not",
    "pain",
    "fell.",
    "5%",
    "(p < 0.1).",
    "Results:",
    "METHODS:",
    "\n",
    "It",
    "RR:",
]


@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=30))
def test_no_word_but_a_label_is_lost(words):
    def content(text):
        return [word for word in text.split() if not word.endswith(":")]

    assert content(tidy_abstract(" ".join(words))) == content(" ".join(words))
