import warnings

import nltk
import numpy as np
import pytest
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from ebmsum.downloads import resource
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.wordnet import WordNet, build_wordnet

PENN = {"n": "NN", "v": "VB", "a": "JJ", "r": "RB"}
TINY = {
    "data.noun": "  1 licence\n"
    "00000010 00 n 01 ache 0 001 @ 00000020 n 0000 | a dull pain\n"
    "00000020 00 n 02 pain 0 hurt 0 002 ~ 00000010 n 0000 + 00000010 s 0101 | a symptom\n",
    "data.adj": "00000010 00 s 01 sore 0 000 | hurting\n",
    "index.noun": "ache n 1 1 @ 1 0 00000010\npain n 2 2 ~ + 2 0 00000020 00000010\n",
}


@pytest.fixture(scope="module")
def wordnet(files):
    return WordNet(files["wordnet"])


@pytest.fixture(scope="module")
def peer(tmp_path_factory):
    """NLTK's reader, which needs LF line ends and a folder on its own path."""

    class Reader(WordNetCorpusReader):
        def map_wn(self, version="wordnet"):
            return None

    root = tmp_path_factory.mktemp("nltk")
    folder = root / "corpora" / "wordnet"
    folder.mkdir(parents=True)
    for path in resource("wordnet").iterdir():
        (folder / path.name).write_bytes(path.read_bytes().replace(b"\r\n", b"\n"))
    with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings(action="ignore"):
        patch.setattr(nltk.data, "path", [str(root)])
        yield Reader(nltk.data.find("corpora/wordnet"), None)


def label(synset):
    return f"{synset.pos().replace('s', 'a')}{synset.offset():08}".encode()


def tiny(folder, **changes):
    for part in ("noun", "verb", "adj", "adv"):
        for name in (f"data.{part}", f"index.{part}", f"{part}.exc"):
            (folder / name).write_text({**TINY, **changes}.get(name, ""))
    return folder


def test_graph_has_every_synset_of_wordnet_3(wordnet):
    assert len(wordnet.graph) == 117_659


def test_edges_are_the_pointers_that_nltk_reads(wordnet, peer):
    graph = wordnet.graph
    for node in range(0, len(graph), 97):
        name = graph.labels[node].decode()
        synset = peer.synset_from_pos_and_offset(name[0], int(name[1:]))
        pointers = [*synset._pointers.values(), *synset._lemma_pointers.values()]
        expected = {f"{p[0].replace('s', 'a')}{p[1]:08}" for group in pointers for p in group}
        targets = graph.targets[graph.offsets[node] : graph.offsets[node + 1]]
        assert set(graph.labels[targets].astype(str)) == expected - {name}


@pytest.mark.parametrize("pos", PENN)
def test_senses_and_lemmas_equal_those_of_nltk(wordnet, peer, pos):
    lemmas = sorted(peer.all_lemma_names(pos))[::150]
    forms = [lemma + ending for lemma in lemmas for ending in ("", "s", "es", "ed", "ing", "er")]
    for form in [*forms, *sorted(peer._exception_map[pos])[::20]]:
        expected = list(dict.fromkeys(map(label, peer.synsets(form, pos))))
        assert wordnet.graph.labels[list(wordnet.senses(form, PENN[pos]))].tolist() == expected
        lemma = peer.morphy(form, pos)
        assert wordnet.lemma(form, PENN[pos]) == (lemma.replace("_", " ") if lemma else form)


def test_an_inflected_tag_puts_the_base_form_first(wordnet):
    assert wordnet.lemma("Effects", "NNS") == "effect"
    assert wordnet.senses("effects", "NNS")[0] == wordnet.senses("effect", "NN")[0]
    assert set(wordnet.senses("effects", "NNS")) == set(wordnet.senses("effects", "NN"))


@pytest.mark.parametrize(
    ("word", "tag"), [("in", "IN"), ("", "NN"), ("zq" * 200, "NN"), ("β\ud800", "NN"), ("dog", "")]
)
def test_a_word_that_wordnet_lacks_has_no_senses_and_is_its_own_lemma(wordnet, word, tag):
    assert wordnet.senses(word, tag) == ()
    assert wordnet.lemma(word, tag) == word


def test_build_reads_pointers_and_the_order_of_senses(tmp_path):
    build_wordnet(tiny(tmp_path), tmp_path / "built")
    built = WordNet(tmp_path / "built")
    assert built.graph.labels.tolist() == [b"a00000010", b"n00000010", b"n00000020"]
    assert np.diff(built.graph.offsets).tolist() == [0, 1, 2]
    assert built.graph.targets.tolist() == [2, 0, 1]
    assert built.senses("pains", "NNS") == (2, 1)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"data.verb": "00000010 00 v 01 ache 0 002 @"}, r"data\.verb, line 1: not a synset"),
        ({"index.verb": "ache v"}, r"index\.verb, line 1: not an index entry"),
        ({"data.adj": ""}, "a00000010 is referred to but not defined"),
    ],
)
def test_a_damaged_file_is_named(tmp_path, changes, message):
    with pytest.raises(EbmsumError, match=message):
        build_wordnet(tiny(tmp_path, **changes), tmp_path / "built")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(EbmsumError, match=r"data\.adj: no such file"):
        build_wordnet(tmp_path, tmp_path / "built")
