import gzip

import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.mesh_xml import read_mesh_xml


def referred(tag, code):
    inner = f"<DescriptorUI>{code}</DescriptorUI><DescriptorName><String>Other</String>"
    return f"<{tag}><DescriptorReferredTo>{inner}</DescriptorName></DescriptorReferredTo></{tag}>"


XML = f"""<DescriptorRecordSet><DescriptorRecord>
<DescriptorUI>D900001</DescriptorUI><DescriptorName><String>Zorb &amp; Co</String></DescriptorName>
<SeeRelatedList>{referred("SeeRelatedDescriptor", "D900002")}</SeeRelatedList>
<PharmacologicalActionList>{referred("PharmacologicalAction", "D900003")}
</PharmacologicalActionList>
<TreeNumberList><TreeNumber>D02.1</TreeNumber></TreeNumberList>
<ConceptList><Concept PreferredConceptYN="Y"><SemanticTypeList>
<SemanticType><SemanticTypeUI>T121</SemanticTypeUI></SemanticType>
<SemanticType><SemanticTypeUI>T110</SemanticTypeUI></SemanticType></SemanticTypeList>
<TermList><Term><String>Zorbex</String></Term></TermList></Concept></ConceptList>
</DescriptorRecord><SupplementalRecord><SupplementalRecordUI>C900001</SupplementalRecordUI>
<SupplementalRecordName><String>zorbate</String></SupplementalRecordName>
<HeadingMappedToList>{referred("HeadingMappedTo", "*D900001")}</HeadingMappedToList>
</SupplementalRecord></DescriptorRecordSet>"""


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_records_have_their_names_places_and_links(tmp_path, pack):
    (tmp_path / "desc").write_bytes(pack(XML.encode()))
    descriptor, supplement = read_mesh_xml(tmp_path / "desc")
    assert (descriptor.name, descriptor.synonyms) == ("Zorb & Co", ("Zorbex",))
    assert (descriptor.tree_numbers, descriptor.types) == (("D02.1",), ("T121",))
    assert [(link.rela, link.target.id) for link in descriptor.links + supplement.links] == [
        ("pharmacological_action_of", "D900003"),
        ("see", "D900002"),
        ("mapped_from", "D900001"),
    ]


def test_the_dtd_is_never_loaded(tmp_path):
    (tmp_path / "broken.dtd").write_text("<!this would not parse")
    doctype = f'<!DOCTYPE DescriptorRecordSet SYSTEM "{tmp_path / "broken.dtd"}">'
    (tmp_path / "desc.xml").write_text(doctype + XML)
    assert len(list(read_mesh_xml(tmp_path / "desc.xml"))) == 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (XML[:300], "cut short"),
        ("<QualifierRecordSet/>", "no <DescriptorRecord>"),
        (XML.replace("C900001", ""), "line 11: the record lacks"),
    ],
    ids=["cut", "other", "no id"],
)
def test_a_faulty_file_is_named(tmp_path, content, message):
    (tmp_path / "desc.xml").write_text(content)
    with pytest.raises(EbmsumError, match=f"desc.xml: .*{message}"):
        list(read_mesh_xml(tmp_path / "desc.xml"))


@pytest.mark.parametrize("name", ["desc-samples.xml", "supp-samples.xml"])
def test_every_record_and_action_of_nlms_files_is_read(data, name):
    path = data / "terminology/mesh" / name
    terms, text = list(read_mesh_xml(path)), path.read_text()
    assert len(terms) == text.count("</DescriptorRecord>") + text.count("</SupplementalRecord>")
    actions = [link for term in terms for link in term.links if "action" in link.rela]
    assert len(actions) == text.count("<PharmacologicalAction>")
