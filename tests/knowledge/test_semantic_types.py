import pytest

from ebmsum.knowledge.branch_types import derive_types, tree_types
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.terms import Code, Term, parent


def test_the_list_agrees_with_nlms_semantic_groups(data):
    rows = (line.split("|") for line in (data / "terminology/SemGroups_2018.txt").open())
    expected = {tui: (group, name.strip()) for group, _, tui, name in rows}
    assert {tui: (kind.group, kind.name) for tui, kind in semantic_types().items()} == expected


def test_the_papers_generic_types_are_all_known(config):
    assert {kind.name for kind in semantic_types().values()} >= {
        *config["concepts"]["generic_types"]
    }


@pytest.mark.parametrize(
    ("numbers", "name"),
    [
        ("C04.588.180", "Neoplastic Process"),
        ("F03.600.300", "Mental or Behavioral Dysfunction"),
        ("C23.888.592.612 F02.830.816.444 G11.561.790.444", "Sign or Symptom"),
        ("D27.505.696.494.600 J02.500.681.500.600", "Vitamin"),
        ("E05.318.740.600.800 G17.680.750", "Quantitative Concept"),
        ("G01.910.857", "Temporal Concept"),
        ("A07", "Body System"),
        ("A07.541", "Body Part, Organ, or Organ Component"),
        ("C23.888.144.699", "Sign or Symptom"),
    ],
)
def test_a_descriptor_takes_its_type_from_its_trees(numbers, name):
    assert [semantic_types()[tui].name for tui in tree_types(numbers.split())] == [name]


def test_types_pass_down_a_long_chain_and_survive_a_cycle():
    codes = [Code("X", str(number)) for number in range(3000)]
    above = [*codes[1:], Code.parse("DOID:4")]
    terms = {c: Term(c, "", links=(parent(up),)) for c, up in zip(codes, above, strict=True)}
    first, second = Code("Y", "1"), Code("Y", "2")
    terms |= {a: Term(a, "", links=(parent(b),)) for a, b in ((first, second), (second, first))}
    types = derive_types(terms, {})
    assert (types[codes[0]], types[first]) == (("T047",), ())
