"""The default run: every system on the bundled example, from the real resources."""

import csv
import json
import zipfile
from pathlib import Path

import pytest

import ebmsum
from ebmsum.bundle import EXAMPLE
from ebmsum.config import default_config
from ebmsum.documents.datasets import read_dataset
from ebmsum.systems.registry import LEARNERS, SYSTEMS

# Runs in every job, and notes which of the project's files the job loaded or opened.
HOOK = """
import atexit, json, os, sys
opened = set()
sys.addaudithook(lambda event, arguments: event == "open" and opened.add(str(arguments[0])))

@atexit.register
def note():
    job = getattr(sys.modules["__main__"], "snakemake", None)
    if hasattr(job, "rule"):
        modules = [one.__file__ for name, one in sys.modules.items() if name.startswith("ebmsum.")]
        used = {"wildcards": dict(job.wildcards.items()), "files": [*modules, *opened]}
        # Snakemake runs a copy of the script, called tmp1234.NAME.py.
        used["script"] = f"{job.scriptdir}/{sys.argv[0].split('.')[-2]}.py"
        with open(f"hooks/{os.getpid()}.json", "w") as file:
            json.dump(used, file)
"""


@pytest.fixture(scope="module")
def run(empty_lab):
    lab = empty_lab()
    (lab.folder / "hooks").mkdir()
    (lab.folder / "hooks/sitecustomize.py").write_text(HOOK)
    lab.output = lab.run()
    return lab


@pytest.fixture(scope="module")
def questions():
    return {question.id: question for question in read_dataset(EXAMPLE, lambda record: True)}


def test_every_system_is_scored_on_each_of_its_tasks(run):
    with (run.folder / "results/example/scores.tsv").open() as file:
        table = csv.DictReader(file, delimiter="\t")
        rows = list(table)
    assert table.fieldnames == ["task", "split", "system", "metric", "mean", "low", "high", "n"]
    expected = {(task, one) for task, names in default_config()["systems"].items() for one in names}
    assert {(row["task"], row["system"]) for row in rows} == expected
    assert {system for _, system in expected} == {*SYSTEMS, "oracle"}
    assert all(float(row["low"]) <= float(row["high"]) for row in rows)


def test_every_sentence_quotes_its_source_verbatim(run, questions):
    files = sorted((run.folder / "results/example").glob("*/*/summaries.jsonl"))
    sentences = [
        (answer["id"].split("/")[0], sentence)
        for file in files
        for answer in run.records(file)
        for sentence in answer["sentences"]
    ]
    assert len(sentences) > 500
    for record, sentence in sentences:
        abstracts = {one.id: one.abstract for one in questions[record].documents}
        assert sentence["sources"]
        assert all(source["quote"] in abstracts[source["id"]] for source in sentence["sources"])


@pytest.mark.parametrize("system", ["findings", "wordgraph", "sarker", "lexrank"])
def test_the_workflow_answers_as_the_python_api_does(run, questions, system):
    for line in run.records(f"results/example/question/{system}/summaries.jsonl"):
        question = questions[line["id"]]
        answer = ebmsum.answer(question.text, question.documents, system=system, sentences=3)
        assert [one.text for one in answer.sentences] == [one["text"] for one in line["sentences"]]


def test_no_item_holds_a_reference(run, questions):
    items = "".join(path.read_text() for path in run.folder.glob("results/*/*/stages/*/items/*"))
    for question in questions.values():
        assert question.text in items
        assert question.reference not in items


def test_the_run_ends_by_saying_what_it_made_and_how_to_add_the_corpus(run):
    for words in ("results/report.html", "invented, not medical evidence", "--config ebm=DIR"):
        assert words in run.output


def test_provenance_names_the_config_and_each_resource(run):
    provenance = json.loads((run.folder / "results/provenance.json").read_text())
    assert provenance["config"] == default_config()
    checksums = {one["name"]: one["checksum"] for one in provenance["resources"]}
    assert len(checksums["WordNet 3.0"]) == len(checksums["findings.npz"]) == 64


def test_the_experiments_reuse_the_signatures_and_stay_in_the_report(run):
    tables = run.folder / "results/tables"
    assert not list(tables.glob("*ablations*"))
    jobs = run.jobs("experiments")
    assert {"sweep_parameters", "score_ablations", "tune_sarker"} <= set(jobs)
    # Only `longtext` has other sentences, in the one shard of `dev`.
    assert jobs["tag_sentences"] == 1
    assert "senses aligned pair by pair" in (tables / "example-ablations.tsv").read_text()
    assert "wordgraph-paper@longtext" in (tables / "example-longtext.tsv").read_text()


def test_a_second_run_does_nothing(run):
    assert "Nothing to be done" in run.run()


def test_snakemake_makes_its_own_report(run):
    run.run("--report", "report.zip")
    assert any("/data/" in name for name in zipfile.ZipFile(run.folder / "report.zip").namelist())


def test_no_job_uses_a_module_a_list_or_a_config_that_its_key_leaves_out(run, monkeypatch):
    from ebmsum import digests

    monkeypatch.setattr(digests, "_LIBRARY", run.project / "workflow/ebmsum")
    monkeypatch.setattr(digests, "LISTS", run.project / "resources/lists")
    jobs = [json.loads(path.read_text()) for path in (run.folder / "hooks").glob("*.json")]
    assert len(jobs) > 90
    watched = [run.project / part for part in ("workflow/ebmsum", "resources/lists", "config.yaml")]
    for job in jobs:
        wildcards, script = job["wildcards"], Path(job["script"])
        sources = [script]
        if script.stem in ("summarise", "train_system"):
            name = wildcards.get("system", "").partition("@")[0]
            system = LEARNERS.get(wildcards.get("model")) or SYSTEMS[name]
            sources.append(digests.module_file(system.module))
        used = {
            file
            for file in map(Path, job["files"])
            if any(file.is_relative_to(top) for top in watched)
            and file.is_file()
            and not {"__pycache__", "__init__.py"} & set(file.parts)
        }
        assert used <= digests.dependencies(sources), (script.name, wildcards)


def test_no_script_can_see_a_config_key_that_its_rule_does_not_declare(project):
    scripts = list((project / "workflow/scripts").glob("*.py"))
    assert scripts
    assert not [script for script in scripts if "snakemake.config" in script.read_text()]
