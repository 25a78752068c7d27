import random
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rouge_score.rouge_scorer import RougeScorer

from ebmsum.evaluation.rouge import rouge, rouge2_novel, rouge_l, skip_bigrams

WORDS = ["pain", "pains", "fell", "falling", "the", "dose", "5", "mg/d", "Relief,", "—"]
LINE = st.lists(st.sampled_from(WORDS), max_size=80).map(" ".join)
LINES = st.lists(LINE, max_size=4).map("\n".join)


@given(LINES, LINES)
def test_rouge_1_and_2_equal_rouge_score(reference, answer):
    ours = rouge(reference, answer)
    peer = RougeScorer(["rouge1", "rouge2"], use_stemmer=True).score(reference, answer)
    for metric, expected in peer.items():
        assert ours[metric] == pytest.approx(expected.fmeasure)


@given(LINES, LINES)
def test_rouge_l_equals_rouge_score_with_the_reference_as_one_line(reference, answer):
    peer = RougeScorer(["rougeLsum"]).score(reference.replace("\n", " "), answer)
    assert rouge_l(reference, answer) == pytest.approx(peer["rougeLsum"].fmeasure)


def test_rouge_l_takes_the_union_over_sentences():
    # Lin 2004, section 3.2: four of the reference's five words, among the answer's ten.
    assert rouge_l("w1 w2 w3 w4 w5", "w1 w2 w6 w7 w8\nw1 w3 w8 w9 w5") == pytest.approx(8 / 15)


def test_su4_skips_at_most_four_words_and_omits_the_last_unigram():
    grams = skip_bigrams(list("abcdefg"))
    assert ("a", "f") in grams
    assert ("a", "g") not in grams
    assert "g" not in grams
    assert grams.total() == 6 + (6 + 5 + 4 + 3 + 2)


@pytest.mark.parametrize("seed", range(5))
def test_all_three_equal_the_perl_original(seed, tmp_path):
    perl = ["perl", "-MXML::Parser", "-MDB_File", "-e1"]
    if not shutil.which("perl") or subprocess.run(perl, capture_output=True).returncode:
        pytest.skip("ROUGE-1.5.5 needs Perl with XML::Parser and DB_File")
    from rouge_metric import PerlRouge

    # The original has its own stemmer, so these words are their own stems.
    chance, words = random.Random(seed), ["pain", "fell", "the", "dose", "5", "mg", "relief", "of"]
    reference, answer = (
        "\n".join(" ".join(chance.choices(words, k=chance.randint(2, 14))) for _ in range(3))
        for _ in range(2)
    )
    original = PerlRouge(rouge_su=True, skip_gap=4, resampling=10, temp_dir=str(tmp_path))
    scores = original.evaluate([answer], [[reference]])
    expected = [scores[name]["f"] for name in ("rouge-1", "rouge-2", "rouge-su4")]
    assert list(rouge(reference, answer).values()) == pytest.approx(expected, abs=2e-5)


def test_echoing_the_question_earns_no_novel_bigram():
    question, reference = "Does zinc shorten colds?", "Zinc shortens colds by days."
    assert rouge2_novel(reference, question, question) == 0
    # Left are "cold by" and "by day" against "cold by".
    assert rouge2_novel(reference, "Zinc shortens colds by", question) == pytest.approx(2 / 3)
