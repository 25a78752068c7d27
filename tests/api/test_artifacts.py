import pytest

from ebmsum import artifacts
from ebmsum.artifacts import built
from ebmsum.config import merged
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.mapper import ConceptMapper
from ebmsum.systems.registry import SYSTEMS

NAME = "{0}|ENG|P|L1|PF|S1|Y|A{0}||||MSH|MH|D{0}|{1}|0|N||\n"


def write_release(folder, disease):
    folder.mkdir(exist_ok=True)
    names = NAME.format("C0000001", disease) + NAME.format("C0000002", "Velotriptan")
    (folder / "MRCONSO.RRF").write_text(names)
    (folder / "MRSTY.RRF").write_text("C0000001|T047||Disease or Syndrome|||\n")
    (folder / "MRREL.RRF").write_text("C0000001||CUI|RO|C0000002||CUI||R1||MSH|MSH|||N||\n")


@pytest.fixture
def licensed(config, tmp_path, monkeypatch):
    monkeypatch.setenv("EBMSUM_CACHE", str(tmp_path / "cache"))
    write_release(tmp_path / "META", "Migraine")
    return merged(config, {"umls": str(tmp_path / "META")})


def test_every_need_in_the_registry_can_be_built(config):
    needs = {need for system in SYSTEMS.values() for need in system.needs}
    assert all(path.exists() for path in built(sorted(needs), config).values())


def test_a_resource_is_built_once_and_says_so_on_standard_error(licensed, capsys):
    assert built(["concepts"], licensed) == built(["concepts"], licensed)
    assert capsys.readouterr() == ("", "Building the concept index, once.\n")


def test_only_its_owner_can_read_what_is_built_from_a_licensed_release(licensed):
    for folder in built(["concepts", "umls_graph"], licensed).values():
        assert not any(path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*")))


def test_an_edited_release_is_indexed_again(licensed, tmp_path):
    def names():
        mapper = ConceptMapper(built(["concepts"], licensed)["concepts"], licensed["concepts"])
        return [mention.name for mention in mapper.map_texts(["Migraine; glaucoma"])[0]]

    assert names() == ["Migraine"]
    write_release(tmp_path / "META", "Glaucoma")
    assert names() == ["Glaucoma"]


def test_only_the_builders_own_settings_and_code_cause_a_new_build(licensed, monkeypatch):
    first = built(["concepts"], licensed)
    assert built(["concepts"], merged(licensed, {"ranking": {"delta": 0.1}})) == first
    assert built(["concepts"], merged(licensed, {"terminology": {"sources": ["MSH"]}})) != first
    monkeypatch.setattr(artifacts, "code_digest", lambda sources: "edited")
    assert built(["concepts"], licensed) != first


def test_a_cache_that_cannot_be_written_names_the_remedy(licensed, tmp_path):
    (tmp_path / "cache").write_text("a file in the folder's place")
    with pytest.raises(EbmsumError, match="EBMSUM_CACHE"):
        built(["concepts"], licensed)
