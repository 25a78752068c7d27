import msgspec
import pytest

from ebmsum.compression.assembly import assemble
from ebmsum.compression.clusters import compress, compression, whole_sentences
from ebmsum.compression.fusion import candidates, cluster_graph
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.sketch import sketch
from ebmsum.compression.statements import Compression
from ebmsum.documents.document import Document
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.similarity.ranking import Ranked
from ebmsum.systems.summariser import AnswerSentence, Item, Source
from ebmsum.text.analysis import tag_item

ADULTS = "In a small trial at two clinics, zorafen eased chronic knee pain in older adults."
SLEEP = "Daily zorafen eased chronic knee pain and improved sleep over the following six months."
AIM = "OBJECTIVE: We sought to learn whether zorafen eases chronic knee pain in adults."


@pytest.fixture(scope="module")
def models(files):
    return WordNet(files["wordnet"]), LanguageModel(files["pos_lm"])


@pytest.fixture
def paths(tagger, models, config):
    def of(*sentences, **changes):
        settings = config["compression"] | changes
        graph = cluster_graph(list(tagger.tag(sentences)), models[0], settings)
        return {path.text: path for path in candidates(graph, models[1], settings)}

    return of


@pytest.fixture
def answer(tagger, models, config):
    """Sentences are ranked in their order; those in no cluster count as filtered out."""

    def of(abstracts, clusters, guarded, similarities=None, **changes):
        documents = tuple(Document(f"d{at}", text) for at, text in enumerate(abstracts))
        item = Item("q", "Does zorafen ease knee pain?", documents)
        ranked = sorted(at for cluster in clusters for at in cluster)
        ranking = [Ranked(at, 1, similarities[at] if similarities else 0.5) for at in ranked]
        made = compress(tag_item(item, tagger), clusters, *models, config["compression"] | changes)
        stored = msgspec.json.decode(msgspec.json.encode(made), type=tuple[Compression, ...])
        assert stored == made
        return assemble(item, stored, ranking, config["budget"], guarded).sentences

    return of


@pytest.fixture
def only_path(tagger, paths):
    def of(abstracts, text):
        documents = tuple(Document(str(at), abstract) for at, abstract in enumerate(abstracts))
        members = whole_sentences(tag_item(Item("q", "", documents), tagger))
        return compression(members, [paths(*abstracts)[text]], eta=0.4)

    return of


def texts(sentences):
    return [sentence.text for sentence in sentences]


def test_a_path_cites_just_the_sentences_that_it_runs_through(paths):
    found = paths(ADULTS, SLEEP)
    assert found[ADULTS].sources == (0,)
    assert found["Daily zorafen eased chronic knee pain in older adults."].sources == (1, 0)


def test_the_key_score_follows_equation_8(paths):
    # Nine edges of weight 2, eight words, and phrases of 1, 2 and 1 words of salience 1.
    (path,) = paths("The drug eased chronic pain in the adults.").values()
    assert path.key_score == pytest.approx(9 * 2 / (8 * (1 / 2 + 2 / 3 + 1 / 2)))


@pytest.mark.parametrize(
    "sentence",
    [
        "Zorafen eased pain, as before (in 3 of 4 adults).",
        "A large trial of a new drug for pain in adults.",
        "The drug eased the pain (in most of the older adults.",
        "It helped " + "and it helped " * 200,
    ],
    ids=["short", "no verb", "open bracket", "endless"],
)
def test_paths_that_are_no_sentences_are_dropped(paths, sentence):
    assert not paths(sentence)


def test_synonyms_let_sentences_cross_under_the_commonest_form(paths):
    cluster = (
        "Surgeons in the first year removed every neoplasm without delay.",
        "Radiation shrank a large tumor over the course of several weeks.",
        "One small tumor grew back.",
    )
    crossing = "Surgeons in the first year removed every tumor over the course of several weeks."
    assert crossing in paths(*cluster)
    assert cluster[0] in paths(*cluster)
    assert set(paths(*cluster, synonyms=False)) == set(cluster[:2])


def test_the_guard_keeps_a_negation_that_a_path_drops(only_path):
    abstracts = (
        "It is not true on any fair reading that zorafen eased chronic knee pain in frail adults.",
        "Zorafen eased chronic knee pain only when it was given with a strong dose of morphine.",
    )
    text = "Zorafen eased chronic knee pain in frail adults."
    made = only_path(abstracts, text)
    assert made.paper.sentence.text == text
    assert made.paper.sentence.sources == (Source("1", abstracts[1]), Source("0", abstracts[0]))
    assert made.guarded in made.members


def test_the_guard_passes_a_harmless_shortening_and_cites_only_its_backer(only_path):
    text = "Zorafen eased chronic knee pain in most older adults."
    abstracts = (f"In conclusion, {text.lower()}", "Zorafen eased nothing.")
    made = only_path(abstracts, text)
    assert made.paper.cited == (1, 0)
    assert made.guarded.sentence == AnswerSentence(text, (Source("0", abstracts[0]),))


def test_quotes_stay_verbatim_where_abbreviations_are_expanded(answer):
    quote = "Zorafen eased KP in most of the older adults."
    (sentence,) = answer([f"Knee pain (KP) is common. {quote}"], [(1,)], guarded=False)
    assert sentence.text.lower() == "zorafen eased knee pain in most of the older adults."
    assert sentence.sources[0].quote == quote


def test_the_three_clusters_nearest_the_question_make_the_answer(answer):
    abstracts = [f"Zorafen helped {count} adults." for count in range(4)]
    chosen = answer(abstracts, [(0,), (1,), (2,), (3,)], False, [0.1, 0.4, 0.2, 0.3])
    assert texts(chosen) == [abstracts[1], abstracts[3], abstracts[2]]


def test_without_compression_source_sentences_fill_the_answer_once_each(answer):
    chosen = answer([ADULTS, ADULTS, SLEEP], [(0, 1, 2)], guarded=False, enabled=False)
    assert texts(chosen) == [ADULTS, SLEEP]


def test_a_guarded_answer_has_conclusions_then_results_and_no_aim(answer):
    result = "Pain was lower with zorafen than with placebo."
    abstract = f"{AIM}\nRESULTS: {result}\nCONCLUSIONS: {ADULTS}"
    chosen = answer([abstract], [(0,), (1,), (2,)], True, [0.9, 0.5, 0.1])
    assert texts(chosen) == [ADULTS, result]


def test_a_guarded_answer_recalls_a_filtered_conclusion_only_from_a_kept_document(answer):
    assert texts(answer([f"{AIM}\nCONCLUSIONS: {ADULTS}", SLEEP], [(0,)], True)) == [ADULTS]


def test_a_sketch_holds_the_chosen_path_along_its_edges(tagger, models, config):
    drawn = sketch(list(tagger.tag([ADULTS, SLEEP])), *models, config["compression"])
    words = " ".join(drawn.labels[node] for node in drawn.path[1:-1]).replace(" ,", ",")
    assert f"{words}." == drawn.text.lower()
    assert set(zip(drawn.path, drawn.path[1:], strict=False)) <= {edge[:2] for edge in drawn.edges}
