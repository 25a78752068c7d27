import gzip
import lzma
import math
import random
from collections import Counter
from itertools import islice

import pytest

from ebmsum.compression import ngram_counts
from ebmsum.compression.arpa import write_arpa, write_pair_arpa
from ebmsum.compression.kneser_ney import digits, estimate
from ebmsum.compression.ngram_counts import count_ngrams
from ebmsum.compression.pos_lm import ARPA, PAIR_ARPA, LanguageModel
from ebmsum.compression.pos_training import SHIPPED_TAGS, train
from ebmsum.errors import EbmsumError


class Backoff:
    """The textbook reading of an ARPA file."""

    def __init__(self, path):
        rows = [[*line.split("\t"), 0] for line in path.read_text().splitlines() if "\t" in line]
        self.entries = {tuple(row[1].split()): (float(row[0]), float(row[2])) for row in rows}
        self.tags = [ngram[0] for ngram in self.entries if len(ngram) == 1 and ngram[0] != "<s>"]

    def log(self, *ngram):
        if ngram in self.entries:
            return self.entries[ngram][0]
        return self.entries.get(ngram[:-1], (0, 0))[1] + self.log(*ngram[1:])

    def sentence(self, tags):
        words = ["<s>", *(tag if tag in self.tags else "<unk>" for tag in tags), "</s>"]
        return sum(self.log(*words[max(0, end - 7) : end]) for end in range(2, len(words) + 1))


@pytest.fixture(scope="module")
def lines():
    with lzma.open(SHIPPED_TAGS, "rt") as file:
        return list(islice(file, 1200))


@pytest.fixture(scope="module")
def tag_file(lines, tmp_path_factory):
    path = tmp_path_factory.mktemp("tags") / "tags.txt"
    path.write_text("".join(lines[:1000]))
    return path


@pytest.fixture(scope="module", params=[(7, 10**6), (7, 5000), (3, 10**6), (2, 10**6)], ids=str)
def folder(request, tag_file, tmp_path_factory):
    order, most = request.param
    model = estimate(*count_ngrams([tag_file], order), order, most)
    assert sum(len(ngrams.keys) for ngrams in model.orders) <= most
    out = tmp_path_factory.mktemp("model")
    write_arpa(model, out / ARPA)
    write_pair_arpa(model, out / PAIR_ARPA)
    return out


def test_probabilities_sum_to_one_after_any_context(folder, lines):
    model = Backoff(folder / ARPA)
    for line in lines[980:1020]:
        tags = ["<s>", *line.split()]
        for end in (0, 1, 3, len(tags) // 2, len(tags)):
            context = tags[max(0, end - 6) : end]
            total = sum(10 ** model.log(*context, tag) for tag in model.tags)
            assert total == pytest.approx(1, abs=2e-5)


def test_kenlm_scores_equal_direct_backoff(folder, lines):
    direct, model = Backoff(folder / ARPA), LanguageModel(folder)
    shuffled = [random.Random(0).sample(line.split(), len(line.split())) for line in lines[:50]]
    for tags in [*map(str.split, lines[900:]), *shuffled, ["DT", "FOO", "FOO", "NN"], ["NN"], []]:
        assert model.log_probability(tags) == pytest.approx(direct.sentence(tags), rel=1e-5)


def test_loading_prints_nothing(folder, capfd):
    LanguageModel(folder)
    assert capfd.readouterr() == ("", "")


def test_a_bigram_model_matches_a_hand_calculation(tmp_path):
    (tmp_path / "tags").write_text("A B\nA\n")
    train([tmp_path / "tags"], tmp_path, {"order": 2})
    # Tags before: A 1, B 1, </s> 2. Discounts of 0.5, 0.5 and 1 are shared by those and <unk>.
    unigram = {"A": (0.5 + 0.5) / 4, "B": (0.5 + 0.5) / 4, "</s>": (1 + 0.5) / 4}
    a, b, end = 1 / 2 + unigram["A"] / 2, 0.5 / 2 + unigram["B"] / 2, 0.5 + unigram["</s>"] / 2
    model = LanguageModel(tmp_path)
    assert model.log_probability(["A", "B"]) == pytest.approx(math.log10(a * b * end), abs=1e-5)
    assert model.score(["A", "B"]) == pytest.approx(math.sqrt(a * b * end), rel=1e-5)


def test_counts_equal_a_plain_count_across_blocks_and_batches(tag_file, lines, monkeypatch):
    monkeypatch.setattr(ngram_counts, "_BLOCK_BYTES", 999)
    monkeypatch.setattr(ngram_counts, "_BATCH_TAGS", 4000)
    monkeypatch.setattr(ngram_counts, "_HASH_BITS", 3)
    padded = [["<s>"] * 6 + line.split() + ["</s>"] for line in lines[:1000]]
    expected = Counter(tuple(tags[at : at + 7]) for tags in padded for at in range(len(tags) - 6))
    tags, (keys, counts) = count_ngrams([tag_file], 7)
    ngrams = [tuple(tags[number] for number in row) for row in digits(keys, 7)]
    assert dict(zip(ngrams, counts, strict=True)) == expected


def test_parts_compression_and_blank_lines_do_not_change_the_model(tag_file, lines, tmp_path):
    first, second = tmp_path / "a.gz", tmp_path / "b.txt"
    first.write_bytes(gzip.compress("\r\n".join(lines[:400]).encode()))
    second.write_text("".join(lines[400:1000]).rstrip())
    train([tag_file], tmp_path / "whole", {"order": 4})
    train([first, second], tmp_path / "parts", {"order": 4})
    assert (tmp_path / "whole" / ARPA).read_bytes() == (tmp_path / "parts" / ARPA).read_bytes()


def test_the_shipped_model_prefers_english_word_order(files):
    model = LanguageModel(files["pos_lm"])
    tags = ["DT", "NN", "VBD", "JJ", "NN", "IN", "NNS", "."]
    assert model.score(tags) > 5 * model.score(tags[::-1])
    assert SHIPPED_TAGS.stat().st_size <= 2_000_000


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("tags", b"\n\n", "no tags to train on"),
        ("tags", b"DT paracetamol\n", "more than 8 bytes"),
        ("tags", b"DT a|b\n", "reserves"),
        ("tags", b"DT \xff\n", "tags only"),
        ("tags", " ".join(map(str, range(600))).encode(), "different tags"),
        ("tags.xz", lzma.compress(b"DT NN\n" * 99)[:-20], "cannot be read"),
    ],
    ids=range(6),
)
def test_a_bad_tag_file_is_named(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(EbmsumError, match=f"{name}: .*{message}"):
        train([tmp_path / name], tmp_path / "out", {"order": 7})


def test_an_order_that_kenlm_cannot_score_is_refused(tag_file, tmp_path):
    with pytest.raises(EbmsumError, match="order is 8"):
        train([tag_file], tmp_path, {"order": 8})


def test_a_missing_model_is_named(tmp_path):
    with pytest.raises(EbmsumError, match=PAIR_ARPA):
        LanguageModel(tmp_path)
