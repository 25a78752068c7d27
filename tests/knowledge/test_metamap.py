import json

import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.metamap import MetaMapOutput, export_sentences
from ebmsum.knowledge.metamap_output import read_output
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.sentences import Sentence
from ebmsum.text.tagging import Token

TEXT = "No fever for a week."


def _item(*texts):
    sentences = tuple(Sentence("7", place, 0, text) for place, text in enumerate(texts))
    tokens = [tuple(Token(word, "NN", True) for word in t.split()) for t in ("Why?", *texts)]
    return TaggedItem("1", sentences, tuple(tokens))


def _exported(tmp_path, *items):
    export_sentences(items, tmp_path / "sentences.txt")
    lines = (tmp_path / "sentences.txt").read_text("ascii").splitlines()
    return {text: identifier for identifier, text in (line.split("|") for line in lines)}


def _mmi(identifier):
    return (
        f"{identifier}|AA|FY|fiscal years|1|2|3|12|9:2\n"
        f'{identifier}|MMI|5.18|Fever|C0015967|[sosy]|["Fever"-tx-1-"fever"-noun-1]|TX|3/5|C23\n'
        f'{identifier}|MMI|3.1|Week|C0439230|[tmco]|["Week"-tx-1-"week"-noun-0]|TX|15/4|\n'
    )


def _lite_mmi(identifier):
    return f'{identifier}.tx|MMI|2.3|Fever|C0015967|[sosy]|"Fever"-text-0-"fever"--1|text|3/5|\n'


def _lite_json(identifier):
    concept = {"cui": "C0015967", "preferredname": "Fever", "semantictypes": ["sosy"]}
    evidence = {"matchedtext": "fever", "conceptinfo": concept}
    return "[]" + json.dumps([{"docid": identifier, "negated": True, "evlist": [evidence]}])


def _json(identifier):
    candidate = {
        "CandidateScore": "-861",
        "CandidateCUI": "C0015967",
        "CandidatePreferred": "Fever",
        "SemTypes": ["sosy"],
        "ConceptPIs": [{"StartPos": "3", "Length": "5"}],
        "Negated": "1",
    }
    phrases = [{"Mappings": []}, {"Mappings": [{"MappingCandidates": [candidate]}] * 2}]
    utterance = {"PMID": identifier, "UttText": TEXT, "UttStartPos": "0", "Phrases": phrases}
    return "metamap --JSONn\n" + json.dumps(
        {"AllDocuments": [{"Document": {"Utterances": [utterance]}}]}
    )


def test_the_export_is_ascii_with_one_stable_line_a_sentence(tmp_path):
    both = _exported(tmp_path, _item(TEXT, "β-blockers ≥ 5 µg | Ménière"), _item(TEXT))
    assert set(both) == {"Why?", TEXT, "beta-blockers >= 5 mug Meniere"}
    assert _exported(tmp_path, _item(TEXT))[TEXT] == both[TEXT]


@pytest.mark.parametrize("written", [_mmi, _lite_mmi, _lite_json, _json])
def test_each_format_gives_the_same_mention(tmp_path, config, written):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "part").write_text(written(_exported(tmp_path, _item(TEXT))[TEXT]))
    question, (found,) = MetaMapOutput(tmp_path / "out", config["concepts"]).map_item(_item(TEXT))
    assert question == []
    assert (found.text, found.concept, found.negated) == ("fever", "C0015967", True)
    assert (found.types, found.groups) == (("T184",), ("DISO",))


def test_output_for_other_sentences_is_an_error(tmp_path, config):
    (tmp_path / "out").write_text(_mmi(_exported(tmp_path, _item(TEXT))[TEXT]))
    output = MetaMapOutput(tmp_path / "out", config["concepts"])
    with pytest.raises(EbmsumError, match=r"document 7 .* other sentences"):
        output.map_item(_item("Pain fell."))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (_mmi("24119710"), "--sldiID"),
        ("S0|MMI|5.1|Fever|C00", "line 1: not a whole MMI record"),
        ('[\n{"docid":', "line 2: broken JSON"),
        ('{"answer": 1}', "another shape"),
    ],
)
def test_unusable_output_is_named(tmp_path, config, content, message):
    (tmp_path / "out").write_text(content)
    with pytest.raises(EbmsumError, match=message):
        MetaMapOutput(tmp_path / "out", config["concepts"])


def test_real_samples_are_read(data):
    folder = data / "terminology" / "metamap"
    read = {path.name: [one for _, one in read_output(path)] for path in folder.iterdir()}
    assert [one.text for one in read["MMI_sample.txt"][:2]] == ["isopod", "Isopoda"]
    assert [one.negated for one in read["metamaplite_short_fever.json"]] == [False, True]
    assert sum(one.name == "Fever" for one in read["metamaplite_fever.mmi"]) == 14
    assert read["AA_sample.txt"] == []
