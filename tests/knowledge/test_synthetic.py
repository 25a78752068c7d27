import numpy as np
import polars as pl
import pytest

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.graph import Graph
from ebmsum.knowledge.rrf import COLUMNS, Release
from ebmsum.knowledge.synthetic import write_release
from ebmsum.knowledge.umls_graph import build_umls_graph

SCALE = 0.002


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("embedded")
    row = "X{0:07}|ENG|P|L|PF|S|Y|A||||MSH|MH|D{0}|Zorb fever {0}|0|N||\n"
    (folder / "MRCONSO.RRF").write_text("".join(map(row.format, range(300))))
    (folder / "MRSTY.RRF").write_text("X0000001|T047|B|Disease or Syndrome|AT||\n")
    (folder / "MRREL.RRF").touch()
    return folder


@pytest.fixture(scope="module")
def release(tmp_path_factory, embedded):
    folder = tmp_path_factory.mktemp("generated")
    write_release(folder, embedded, SCALE, seed=1)
    return folder


def table(folder, name):
    return pl.concat(Release(folder).batches(name, COLUMNS[name]))


def test_the_seed_decides_every_byte(release, embedded, tmp_path):
    for seed in (1, 2):
        write_release(tmp_path, embedded, SCALE, seed)
        same = {
            path.read_bytes() == (tmp_path / path.name).read_bytes() for path in release.iterdir()
        }
        assert same == {seed == 1}


@pytest.mark.parametrize(
    ("name", "rows", "size"), [("MRCONSO", 21e6, 2.7e9), ("MRREL", 105e6, 9.5e9)]
)
def test_tables_are_in_proportion_to_a_real_release(release, name, rows, size):
    assert len(table(release, name)) == pytest.approx(SCALE * rows, rel=0.1)
    assert (release / f"{name}.RRF").stat().st_size == pytest.approx(SCALE * size, rel=0.15)


def test_names_are_as_untidy_as_real_ones(release, embedded):
    atoms = table(release, "MRCONSO")
    assert atoms.tail(300).equals(table(embedded, "MRCONSO"))
    assert atoms["LAT"].n_unique() > 10
    assert set(atoms["SUPPRESS"]) == set("NOEY")
    assert atoms["STR"].str.contains('"').any()
    assert atoms.unique(["CUI", "STR"])["STR"].is_duplicated().any()
    assert set(atoms["CUI"]) > set(table(release, "MRSTY")["CUI"])


def test_every_relation_has_its_inverse_and_some_repeat_or_loop(release):
    rows = table(release, "MRREL")
    assert sorted(rows["CUI1", "CUI2"].rows()) == sorted(rows["CUI2", "CUI1"].rows())
    assert rows["CUI1", "REL", "CUI2"].is_duplicated().any()
    assert (rows["CUI1"] == rows["CUI2"]).any()


def test_every_generated_concept_descends_from_an_embedded_one(release):
    parents = dict(table(release, "MRREL").filter(REL="PAR")["CUI1", "CUI2"].rows())
    level = {cui for cui in table(release, "MRCONSO")["CUI"] if cui.startswith("C")}
    for _ in range(30):
        level = {parents[cui] for cui in level if cui.startswith("C")}
    assert not level


def test_the_graph_has_hubs(release, tmp_path, config):
    build_umls_graph(release, tmp_path, config["terminology"])
    degrees = np.diff(Graph.open(tmp_path).offsets)
    assert degrees.max() > 50 * np.median(degrees)


def test_an_impossible_scale_is_refused(embedded, tmp_path):
    with pytest.raises(EbmsumError, match="scale 0 "):
        write_release(tmp_path, embedded, 0, seed=0)
