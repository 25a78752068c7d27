import json

import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.umls_graph import build_umls_graph

ATOMS = ["C2 ENG MSH N", "C1 ENG MSH N", "C1 ENG NCI O", "C3 ENG NCI N", "C4 SPA MSH N"]
ATOMS += ["C5 ENG MSH Y", "C0000000006 ENG MSH N"]
LINKS = ["C1 PAR C2 MSH N", "C1 RB C2 NCI N", "C1 SY C1 MSH N", "C2 CHD C1 MSH N", "C1 RO C3 NCI N"]
LINKS += ["C3 RO C2 NCI O", "C2 RO C4 MSH N", "C5 RO C1 MSH N", "C1 RO C9 MSH N", "C1 RO C2 MSH N"]


@pytest.fixture
def build(tmp_path, config):
    def build(atoms=ATOMS, links=LINKS, **settings):
        for table, layout, rows in (
            ("MRCONSO", "{}|{}|P|L|PF|S|Y|A||||{}|PT|1|name|0|{}||\n", atoms),
            ("MRREL", "{}||CUI|{}|{}||CUI||R||{}||||{}||\n", links),
        ):
            (tmp_path / f"{table}.RRF").write_text("".join(layout.format(*r.split()) for r in rows))
        build_umls_graph(tmp_path, tmp_path / "graph", config["terminology"] | settings)
        graph = Graph.open(tmp_path / "graph")
        labels = [label.decode() for label in graph.labels]
        spans = zip(labels, graph.offsets, graph.offsets[1:], strict=False)
        return {label: [labels[t] for t in graph.targets[a:b]] for label, a, b in spans}

    return build


def test_edges_are_directed_and_distinct_between_unsuppressed_concepts(build, tmp_path):
    assert build() == {"C0000000006": [], "C1": ["C2", "C3"], "C2": ["C1"], "C3": []}
    recorded = json.loads((tmp_path / "graph/release.json").read_text())
    assert recorded == {"version": "unknown", "concepts": 4, "edges": 3}


def test_sources_languages_and_relations_select_rows(build):
    assert build(sources=["MSH"]) == {"C0000000006": [], "C1": ["C2"], "C2": ["C1"]}
    assert build(languages=[])["C2"] == ["C1", "C4"]
    assert build(relations=["PAR"]) == {"C0000000006": [], "C1": ["C2"], "C2": [], "C3": []}


def test_a_release_without_relations_still_has_its_nodes(build):
    assert build(ATOMS[:1], []) == {"C2": []}


@pytest.mark.parametrize("key", ["sources", "languages", "relations"])
def test_a_setting_that_matches_nothing_is_named(build, key):
    with pytest.raises(EbmsumError, match=f"typo.*terminology.{key}"):
        build(**{key: ["typo"]})


def test_an_identifier_that_cannot_be_a_label_is_named(build):
    with pytest.raises(EbmsumError, match="Cé"):
        build(["Cé ENG MSH N"])
