import gzip

import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.obo import read_obo

OBO = r"""format-version: 1.4

[Term]
id: Z:1
name: 2-{zorb}ol fever\! {comment="x"} ! a remark
synonym: "the \"big\" one ! really" EXACT layperson [Z:9]
synonym: "something like it" RELATED []
synonym: "no scope" []
exact_synonym: "old style" []
xref: MESH:D900001 {source="MONDO:equivalentTo"}
xref: MSH:D900002 "a description"
property_value: skos:exactMatch http://purl.obolibrary.org/obo/HP_0000002
is_a: Z:2 {source="x"} ! its parent
relationship: part_of Z:3 ! a whole

[Term]
id: Z:4
name: gone
is_obsolete: true ! since long

[Term]
id: Z:5

[Typedef]
id: part_of
name: part of
"""


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lambda b: b.replace(b"\n", b"\r\n")])
def test_current_terms_have_their_exact_synonyms_and_links(tmp_path, pack):
    (tmp_path / "z.obo").write_bytes(pack(OBO.encode()))
    [term] = read_obo(tmp_path / "z.obo")
    assert (term.code.source, term.code.id, term.name) == ("Z", "Z:1", "2-{zorb}ol fever!")
    assert term.synonyms == ('the "big" one ! really', "old style")
    assert [(link.rel, link.target.id) for link in term.links] == [("PAR", "Z:2"), ("RO", "Z:3")]
    assert [(code.source, code.id) for code in term.equivalents] == [
        ("MSH", "D900001"),
        ("HPO", "HP:0000002"),
    ]
    assert [code.id for code in term.references] == ["D900001", "D900002"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("<rdf:RDF/>", "no named"),
        ("\n[Term]\nname: x", "line 2: the term has no id"),
        ("[Term]\nid: Z:1\nnam", "line 3: expected"),
        ('[Term]\nid: Z:1\nname: x\nsynonym: "cut', "line 1: a synonym"),
    ],
)
def test_a_faulty_file_is_named(tmp_path, content, message):
    (tmp_path / "z.obo").write_text(content)
    with pytest.raises(EbmsumError, match=f"z.obo: {message}"):
        read_obo(tmp_path / "z.obo")


def test_the_symptom_ontology_has_its_current_terms(data):
    path = data / "terminology/symp.obo"
    text = path.read_text()
    assert len(list(read_obo(path))) == text.count("[Term]") - text.count("is_obsolete: true")
