from ebmsum.knowledge.cooccurrence import linked_pairs, write_links
from ebmsum.knowledge.mention import Mention


def mention(group, *codes):
    return Mention("", "", "", codes, (), (group,), 1000, False)


def test_a_link_needs_two_meetings_and_more_than_chance():
    drug, rare = mention("CHEM", "HPO:HP:9", "MSH:D1"), mention("CHEM", "MSH:D2")
    disease, common = mention("DISO", "HPO:HP:1"), mention("DISO", "MSH:D3")
    paragraphs = [[drug, disease, common], [drug, disease, rare, rare, common], [common], [common]]
    # By hand: NPMI is 1 for the drug with the disease, and 0 with what every paragraph mentions.
    assert linked_pairs(paragraphs) == [("MSH:D1", "HP:1")]


def test_links_are_listed_by_mesh_code(files, config, tmp_path):
    text = "They took metformin for gout.\n\nGout eased on metformin.\n\nNobody came."
    (tmp_path / "corpus.txt").write_text(text)
    write_links([tmp_path / "corpus.txt"], files["concepts"], tmp_path / "out", config["concepts"])
    assert (tmp_path / "out").read_text().splitlines()[2:] == ["MSH:D008687\tMSH:D006073"]
