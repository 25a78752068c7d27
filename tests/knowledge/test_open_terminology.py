import json

import polars as pl
import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.open_terminology import write_open_terminology
from ebmsum.knowledge.rrf import COLUMNS, Release

DESCRIPTORS = """\
D900001\tGland Diseases\t\tC19\t
D900002\tZorb Fever\tFever, Zorb|Zorbosis\tC19.100|G07.100\t
D900003\tZorbols\t\tD02.100\t
D000900003\tUnplaced\t\t\t
D008687\tMetformin\t\tD02.078\t
D003924\tDiabetes Mellitus, Type 2\t\tC19.246\t
"""


def entry(id, name, parent, xref="", synonyms=()):
    xrefs = [dict(zip(("namespace", "id"), x.split(":"), strict=True)) for x in xref.split()]
    relations = {"is_a": [parent]}
    return {"id": id, "name": name, "synonyms": synonyms, "xrefs": xrefs, "relations": relations}


ONTOLOGIES = {
    "mondo": [
        entry("7", "zorb ague", "0000001", "MESH:D900002 DOID:7", ["ague|x", "gland disease"]),
        entry("8", "red zorb ague", "7"),
        entry("9", "obsolete ague", "7"),
    ],
    "doid": [entry("DOID:7", "marsh ague", "DOID:4")],
    "hp": [
        entry("HP:7", "Zorb shiver", "HP:0000118", "MSH:D900002"),
        entry("HP:8", "Zorbosis", "HP:0000118"),
    ],
}


@pytest.fixture
def write(tmp_path, config):
    (tmp_path / "mesh_id_label_mappings.tsv").write_text(DESCRIPTORS)
    (tmp_path / "mesh_supp_id_label_mappings.tsv").write_text("C900003\tzorbate\tZB-1\tD900003\n")
    for name, entries in ONTOLOGIES.items():
        (tmp_path / f"{name}.json").write_text(json.dumps(entries))

    def write(**imports):
        write_open_terminology(tmp_path, tmp_path / "out", config["imports"] | imports)
        return Terminology(tmp_path / "out")

    return write


class Terminology:
    def __init__(self, folder):
        self.atoms, self._types, self._links = (
            pl.concat(Release(folder).batches(table, COLUMNS[table]))
            for table in ("MRCONSO", "MRSTY", "MRREL")
        )

    def cui(self, code):
        return self.atoms.filter(CODE=code)["CUI"].unique().item()

    def types(self, code):
        return self._types.filter(CUI=self.cui(code))["TUI"].to_list()

    def relations(self, first, second):
        return self._links.filter(CUI1=self.cui(first), CUI2=self.cui(second))["REL"].to_list()


def test_exact_terms_join_the_mesh_concept_under_its_heading(write):
    built = write()
    assert built.atoms.filter(CUI=built.cui("D900002"))["TS", "SAB", "TTY", "STR"].rows() == [
        ("P", "MSH", "MH", "Zorb Fever"),
        ("S", "MSH", "ET", "Fever, Zorb"),
        ("S", "MSH", "ET", "Zorbosis"),
        ("S", "MONDO", "PT", "zorb ague"),
        ("S", "MONDO", "SY", "ague x"),
        ("S", "DOID", "PT", "marsh ague"),
        ("S", "HPO", "PT", "Zorbosis"),
    ]
    assert built.atoms.filter(CODE="C900003")["TTY"].to_list() == ["NM", "CE"]
    assert built.atoms.filter(CODE="MONDO:9").is_empty()


def test_relations_say_what_the_second_concept_is_to_the_first(write):
    built = write()
    assert built.relations("D900002", "D900001") == built.relations("MONDO:8", "D900002") == ["PAR"]
    assert built.relations("D900001", "D900002") == ["CHD"]
    assert built.relations("C900003", "D900003") == ["RB"]
    assert built.relations("HP:7", "D900002") == ["RQ"]
    assert built.relations("D008687", "D003924") == built.relations("D003924", "D008687") == ["RO"]


def test_types_come_from_trees_headings_and_ontology_roots(write):
    built = write()
    codes = ("D900002", "C900003", "MONDO:8", "HP:7", "D000900003")
    assert [built.types(code) for code in codes] == [["T047"], ["T109"], ["T047"], ["T033"], []]


def test_an_import_adds_concepts_and_leaves_the_others_cuis_alone(write, tmp_path):
    before = set(write().atoms["CODE", "CUI"].rows())
    (tmp_path / "z.obo").write_text(
        "[Term]\nid: Z:1\nname: zorbol\nxref: MESH:D900003\n[Term]\nid: Z:2\nname: b\nis_a: Z:1"
    )
    (tmp_path / "desc.xml").write_text(
        "<DescriptorRecord><DescriptorUI>D900001</DescriptorUI>"
        "<DescriptorName><String>Gland Disorders</String></DescriptorName></DescriptorRecord>"
    )
    built = write(obo=[tmp_path / "z.obo"], mesh_xml=[tmp_path / "desc.xml"])
    assert before < set(built.atoms["CODE", "CUI"].rows())
    assert len({built.cui(code) for code in ("D900003", "D000900003", "C900003")}) == 3
    assert (built.cui("Z:1"), built.types("Z:2")) == (built.cui("D900003"), ["T109"])
    assert built.atoms.filter(CODE="D900001")["TTY", "STR"].rows() == [
        ("MH", "Gland Disorders"),
        ("ET", "Gland Diseases"),
    ]


@pytest.mark.parametrize("name", ["hp.json", "mesh_id_label_mappings.tsv"])
def test_a_damaged_source_is_named(write, tmp_path, name):
    (tmp_path / name).write_text("[{")
    with pytest.raises(EbmsumError, match=f"{name}: cannot be read"):
        write()


def test_all_of_mesh_is_there_and_typed(files):
    built = Terminology(files["rrf"])
    headings = built.atoms.filter(TTY="MH")
    assert len(headings) == 30_764
    assert headings.join(built._types, on="CUI", how="anti").is_empty()
    assert "T048" in built.types("D003693")
