"""The index and the mapper together, on a small invented release."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ebmsum.config import default_config
from ebmsum.documents.document import Document
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.candidates import score, variation
from ebmsum.knowledge.concept_index import build_concept_index
from ebmsum.knowledge.mapper import ConceptMapper, Mention
from ebmsum.systems.summariser import Item
from ebmsum.text.analysis import tag_item

# Type, preferred name and synonyms; a concept's number is its place here.
CONCEPTS = """T047 Atrial Fibrillation
T191 Lung Neoplasms
T047 Heart Failure
T047 Liver Failure
T046 Hemorrhage
T047 Epilepsy
T184 Nausea
T047 Common Cold;Cold
T070 Cold Temperature;Cold
T047 Acquired Immunodeficiency Syndrome;AIDS
T047 Coronary Artery Disease;CAD
T047 Fish Eye Disease;fed
T196 Lead
T196 Arsenic;As;AS
T196 Sodium
T109 Flutriafol;Impact;WAS;CI
T109 Valproic Acid
T109 Venlafaxine Hydrochloride
T109 Dopamine
T192 Receptors, Dopamine
T109 Piperidine
T121 Analgesics
T023 Eye
T079 Week
- Untyped Thing"""


def _atom(number, name, status="P", language="ENG", source="MSH", suppress="N"):
    code = f"D{number:06}"
    return (
        f"C{number:07}|{language}|{status}|L1|PF|S1|Y|A1|||{code}|{source}|MH|{code}|{name}|0|"
        f"{suppress}||\n"
    )


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("release")
    atoms = [
        _atom(0, "Oldname", "S", suppress="O"),
        _atom(0, "Vorhofflimmern", "S", language="GER"),
        _atom(0, "Auricular Fibrillation", "S", source="NCI"),
    ]
    types = []
    for number, line in enumerate(CONCEPTS.splitlines()):
        tui, names = line.split(" ", 1)
        atoms += [_atom(number, name, "PS"[n > 0]) for n, name in enumerate(names.split(";"))]
        types += [f"C{number:07}|{tui}|||||\n"] * (tui != "-")
    (folder / "MRCONSO.RRF").write_text("".join(atoms))
    (folder / "MRSTY.RRF").write_text("".join(types))
    (folder / "MRREL.RRF").write_text("")
    return folder


@pytest.fixture(scope="module")
def index(release, tmp_path_factory):
    folder = tmp_path_factory.mktemp("index")
    build_concept_index(release, folder, default_config()["terminology"])
    return folder


@pytest.fixture(scope="module")
def mapper(index):
    return _open(index)


def _open(index, min_score=0):
    return ConceptMapper(index, default_config()["concepts"] | {"min_score": min_score})


def _names(mapper, text):
    return [mention.name for mention in mapper.map_texts([text])[0]]


def test_a_mention_carries_its_concept(mapper):
    assert mapper.map_texts(["No atrial fibrillation."]) == [
        [
            Mention(
                "atrial fibrillation",
                "C0000000",
                "Atrial Fibrillation",
                ("MSH:D000000", "NCI:D000000"),
                ("T047",),
                ("DISO",),
                1000,
                True,
            )
        ]
    ]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("haemorrhages", ["Hemorrhage"]),
        ("cancer of the lung", ["Lung Neoplasms"]),
        ("cardiac failure", ["Heart Failure"]),
        ("epileptic adults", ["Epilepsy"]),
        ("venlafaxine", ["Venlafaxine Hydrochloride"]),
        ("sodium valproate", ["Valproic Acid"]),
        ("hepatic or heart failure", ["Liver Failure", "Heart Failure"]),
        ("dopamine receptors", ["Receptors, Dopamine", "Dopamine"]),
        ("blood lead levels", ["Lead"]),
        ("They took an analgesic.", ["Analgesics"]),
        ("AIDS", ["Acquired Immunodeficiency Syndrome"]),
        ("an untyped thing", ["Untyped Thing"]),
    ],
)
def test_variants_map_to_their_concepts(mapper, text, names):
    assert _names(mapper, text) == names


@pytest.mark.parametrize(
    "text",
    [
        "It may lead to harm, and leads to more.",
        "As it was, AS WAS the 95% CI had no impact. Impact was low.",
        "Babies were fed with walking aids.",
        "It has an analgesic effect.",
        "1-(4-methylphenyl)piperidine",
        "The heart, failure aside, beats.",
        "Oldname and Vorhofflimmern",
        "one week",
        "CAD",
        "",
    ],
)
def test_accidents_suppressed_terms_and_generic_types_do_not_map(mapper, text):
    assert _names(mapper, text) == []


def test_context_chooses_between_concepts_of_one_name(mapper):
    assert _names(mapper, "The common cold spreads. A cold is brief.")[1] == "Common Cold"
    assert _names(mapper, "The temperature fell in the cold.") == ["Cold Temperature"]
    assert len(_names(mapper, "They had coronary artery disease. CAD kills.")) == 2


def test_a_defined_short_form_maps_as_its_long_form_and_stays_as_written(mapper):
    document = Document(
        "1", "AIMS: To study heart\nfailure (CAD, HF). HF is bad.", "Heart failure (HF)"
    )
    assert [(one.text, one.name) for one in mapper.map_document(document)] == [
        (text, "Heart Failure") for text in ("Heart failure", "HF", "heart\nfailure", "HF", "HF")
    ]


def test_an_item_has_the_question_first_and_context_per_document(mapper, tagger):
    documents = (Document("1", "Coronary artery disease is bad. CAD kills."), Document("2", "CAD."))
    mapped = mapper.map_item(tag_item(Item("1", "What stops nausea?", documents), tagger))
    assert [[one.text for one in sentence] for sentence in mapped] == [
        ["nausea"],
        ["Coronary artery disease"],
        ["CAD"],
        [],
    ]


def test_scores_follow_the_evaluation_formula(mapper):
    # One word of two: coverage (2 + 1/2) / 3 and cohesiveness (2 + 1/4) / 3.
    assert score(True, 1.0, 1.0, (1,), 2) == 861
    assert score(False, 1.0, 1.0, (1,), 2) == 694
    assert score(True, variation([1]), 1.0, (1,), 1) == 967
    assert [one.score for one in mapper.map_texts(["ocular hemorrhage"])[0]] == [639, 861]


def test_min_score_drops_weaker_mentions(index):
    assert _names(_open(index, 700), "ocular hemorrhage") == ["Hemorrhage"]


@given(
    st.lists(
        st.lists(
            st.sampled_from(["heart failure", " (HF)", "HF", " ", "\n", "or ", "no ", "é", ","])
        ).map("".join),
        max_size=3,
    )
)
def test_every_mention_is_verbatim_in_its_own_text(mapper, texts):
    for text, mentions in zip(texts, mapper.map_texts(texts), strict=True):
        assert all(mention.text and mention.text in text for mention in mentions)


def test_sources_can_be_chosen(release, tmp_path, config):
    build_concept_index(release, tmp_path, config["terminology"] | {"sources": ["NCI"]})
    assert _names(_open(tmp_path), "auricular fibrillation, nausea") == ["Auricular Fibrillation"]


def test_settings_that_leave_no_term_are_an_error(release, tmp_path, config):
    with pytest.raises(EbmsumError, match="no unsuppressed term"):
        build_concept_index(release, tmp_path, config["terminology"] | {"sources": ["NONE"]})


def test_the_index_is_the_same_bytes_every_time(release, index, tmp_path, config):
    build_concept_index(release, tmp_path, config["terminology"])
    assert all((tmp_path / file.name).read_bytes() == file.read_bytes() for file in index.iterdir())


def test_a_cut_index_is_named(release, tmp_path, config):
    build_concept_index(release, tmp_path, config["terminology"])
    (tmp_path / "terms.txt").write_text("cut")
    with pytest.raises(EbmsumError, match="not a whole concept index"):
        _open(tmp_path)


def test_an_unknown_generic_type_is_named(index):
    with pytest.raises(EbmsumError, match="'Tempral Concept'"):
        ConceptMapper(index, {"min_score": 0, "generic_types": ["Tempral Concept"]})


def test_the_papers_example_maps_on_the_open_terminology(files):
    text = (
        "no evidence of increased risk for major bleeding in hospitalized patients taking warfarin"
    )
    names = _names(_open(files["concepts"]), text)
    assert {"Hemorrhage", "Warfarin"} <= set(names)
    assert "Risk" not in names
