"""Several users, one cache; and another Snakefile that builds on ours."""

import re
import shutil

import pytest

RESOURCES = ("wordnet", "umls_graph", "concepts", "pos_lm")
BUILDERS = {"build_wordnet", "build_umls_graph", "build_concept_index", "train_pos_lm"}


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "shared").mkdir()
    return {"SNAKEMAKE_OUTPUT_CACHE": str(tmp_path / "shared")}


def built_in(lab):
    """The rules that really ran: a job that is fetched from the cache leaves an empty log."""
    logs = lab.folder / "logs"
    return {log.relative_to(logs).parts[0] for log in logs.rglob("*.log") if log.stat().st_size}


def test_a_second_user_rebuilds_no_graph_index_or_language_model(finished, shared, tmp_path):
    first, second = (finished.unbuilt(tmp_path / name) for name in ("first", "second"))
    first.targets = tuple(f"results/resources/default/{name}" for name in RESOURCES)
    for lab in (first, second):
        lab.configure(share_licensed=True)
        lab.run("--cache", variables=shared)
    assert built_in(first) >= BUILDERS
    assert not BUILDERS & built_in(second)
    assert second.results() == finished.results()
    assert "Nothing to be done" in second.run("--cache", variables=shared)


def test_nothing_from_a_licensed_release_enters_the_cache_unasked(finished, shared, tmp_path):
    lab = finished.unbuilt(tmp_path / "licensed")
    lab.targets = tuple(f"results/resources/default/{name}" for name in RESOURCES[1:])
    lab.run("--cache", variables=shared)
    (entry,) = (tmp_path / "shared").iterdir()
    assert (entry / "tags.arpa").exists()
    refused = lab.attempt("--cache", "build_umls_graph", variables=shared)
    assert refused.returncode != 0
    assert "share_licensed" in refused.stdout


def test_on_a_cluster_downloads_and_shared_rules_stay_on_the_submitting_host(empty_lab, shared):
    lab = empty_lab()
    (lab.folder / "Snakefile").write_text(
        f"include: {str(lab.project / 'Snakefile')!r}\nprint('Local:', *workflow._localrules)\n"
    )
    output = lab.run("--list-rules", "--cache", variables=shared)
    local = set(re.search(r"Local: (.*)", output)[1].split())
    assert local >= {*BUILDERS, "fetch_wordnet", "fetch_terminology", "fetch_tagger"}
    assert "tag_sentences" not in local


def test_the_documented_module_replaces_a_rule_and_adds_a_summariser(lab):
    shutil.copytree(lab.project / "docs/examples/module", lab.folder, dirs_exist_ok=True)
    lab.configure(datasets={"mine": "mes questions.jsonl"}, umls="META")
    shutil.rmtree(lab.folder / "results/mine/question/stages/default/clusters")
    jobs = lab.jobs()
    assert jobs["cluster_by_abstract"] == 2
    assert "cluster_sentences" not in jobs
    rows = (lab.folder / "results/mine/scores.tsv").read_text().splitlines()
    means = {tuple(row[:4]): row[4] for row in (line.split("\t") for line in rows)}
    assert float(means["question", "all", "longest", "rouge1"]) > 0
    assert float(means["question", "all", "wordgraph", "rouge1"]) > 0
