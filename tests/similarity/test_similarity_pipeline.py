import numpy as np
import pytest
from scipy.stats import spearmanr

from ebmsum.documents.ebm_corpus import read_corpus
from ebmsum.evaluation.splits import split_of
from ebmsum.evaluation.tasks import examples
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.pipeline import overlaps
from ebmsum.text.analysis import TaggedItem, tag_item

TEXTS = [
    "Do painkillers relieve headache in children?",
    "Analgesics eased migraine in adolescents.",
    "The committee reviewed its budget in autumn.",
    "?",
]
CONCEPTS = [["C1"], ["C2", "C9"], ["C3"], []]
TERMINOLOGY = Graph.from_edges(np.array([b"C1", b"C2", b"C3"]), np.array([0, 1]), np.array([1, 0]))


@pytest.fixture(scope="module")
def wordnet(files):
    return WordNet(files["wordnet"])


def item(tagger, texts):
    return TaggedItem("item", (), tuple(tagger.tag(texts)))


@pytest.mark.parametrize("alignment", ["question", "pair"])
def test_a_paraphrase_with_no_shared_word_beats_an_unrelated_sentence(
    tagger, wordnet, config, alignment
):
    settings = config["signatures"] | {"alignment": alignment}
    found = overlaps(item(tagger, TEXTS), CONCEPTS, wordnet, TERMINOLOGY, settings)
    assert found.wordnet[0, 1] > 2 * found.wordnet[0, 2]
    assert found.wordnet.diagonal().tolist() == [1, 1, 1, 0]
    assert (found.wordnet == found.wordnet.T).all()
    assert found.umls[0] == pytest.approx([1, (1 / 3 + 1 / 3) / (1 / 2 + 1 / 4), 0, 0])


def test_pair_alignment_scores_each_pair_as_if_it_were_alone(tagger, wordnet, config):
    settings = config["signatures"]
    paired = settings | {"alignment": "pair"}
    matrix = overlaps(item(tagger, TEXTS), CONCEPTS, wordnet, TERMINOLOGY, paired).wordnet
    for first, second in [(0, 1), (0, 2), (1, 2)]:
        two = item(tagger, [TEXTS[first], TEXTS[second]])
        alone = overlaps(two, [[], []], wordnet, TERMINOLOGY, settings).wordnet
        assert matrix[first, second] == alone[0, 1]


def test_a_drug_that_wordnet_lacks_still_matches_itself(tagger, wordnet, config):
    texts = [
        f"We gave {drug} to adults." for drug in ("the apixaban", "an apixaban", "the edoxaban")
    ]
    found = overlaps(item(tagger, texts), [[]] * 3, wordnet, TERMINOLOGY, config["signatures"])
    assert found.wordnet[0, 1] == 1 > found.wordnet[0, 2]


def test_fast_overlaps_rank_real_sentences_as_exact_ones_do(data, files, tagger, wordnet, config):
    question = next(iter(read_corpus(data / "ebm", lambda record: split_of(record) == "dev")))
    tagged = tag_item(next(examples(question, "question")).item, tagger)
    mentions = ConceptMapper(files["concepts"], config["concepts"]).map_item(tagged)
    concepts = [[mention.concept for mention in text] for text in mentions]
    graph = Graph.open(files["umls_graph"])
    fast, exact = (
        overlaps(tagged, concepts, wordnet, graph, config["signatures"] | {"method": method})
        for method in ("fast", "exact")
    )
    pairs = np.triu_indices(len(concepts), 1)
    assert spearmanr(fast.wordnet[pairs], exact.wordnet[pairs]).statistic >= 0.99
    assert spearmanr(fast.umls[pairs], exact.umls[pairs]).statistic >= 0.99
