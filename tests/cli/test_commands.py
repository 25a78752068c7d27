import json
import re
from pathlib import Path

import pytest
import yaml

from ebmsum.bundle import ROOT
from ebmsum.cli.run import snakemake_command
from ebmsum.config import default_config
from ebmsum.documents.datasets import read_dataset
from ebmsum.pipeline.validation import checked

SLURM = ROOT / "workflow" / "profiles" / "slurm"


def lines(out):
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.parametrize("command", [(), ("ask",), ("read",), ("concepts",), ("init",), ("run",)])
def test_every_command_has_help(ebmsum, command):
    status, out, _ = ebmsum(*command, "--help")
    assert status == 0
    assert out.startswith(" ".join(("usage: ebmsum", *command)))


def test_the_version_is_shown(ebmsum):
    assert re.fullmatch(r"ebmsum \d+\.\d+\S*\n", ebmsum("--version").out)


@pytest.mark.parametrize("arguments", [(), ("summarise",), ("--bogus",)])
def test_no_command_is_one_line(ebmsum, arguments):
    status, _, err = ebmsum(*arguments)
    assert (status, err.count("\n")) == (2, 1)


def test_read_gives_every_record_even_a_repeated_one(ebmsum):
    records = lines(ebmsum("read", "search.ris", "search.ris").out)
    assert len(records) == 2 * Path("search.ris").read_text("utf-8").count("TY  -")
    assert records[0]["id"] == "invented-1a" and records[0]["year"] == 2019


def test_read_shows_records_without_abstracts_and_says_how_to_get_them(ebmsum):
    Path("pubmed.csv").write_text("PMID,Title,Authors\n99000001,A guideline,Example A\n")
    status, out, err = ebmsum("read", "pubmed.csv")
    assert status == 0
    assert [(one["title"], one["abstract"]) for one in lines(out)] == [("A guideline", "")]
    assert "--pmids 99000001" in err


def test_concepts_have_codes_groups_and_negation(ebmsum):
    Path("own.jsonl").write_text('{"id": "a", "abstract": "Patients had no delirium."}')
    (mention,) = (one for one in lines(ebmsum("concepts", "own.jsonl").out) if one["negated"])
    assert (mention["document"], mention["text"], mention["name"]) == ("a", "delirium", "Delirium")
    assert "MSH:D003693" in mention["codes"] and mention["groups"] == ["DISO"]


def test_concepts_names_a_release_that_is_not_there(ebmsum):
    assert "META: not found" in ebmsum("concepts", "search.ris", "--umls", "META").err


def test_init_writes_a_valid_config_whose_dataset_can_be_read(ebmsum, monkeypatch):
    assert ebmsum("init", "new/lab é").status == 0
    monkeypatch.chdir("new/lab é")
    own = yaml.safe_load(Path("config.yaml").read_bytes())
    assert own == {"datasets": {"my-questions": "questions.csv"}}
    assert checked(default_config(), own)
    (question,) = read_dataset(Path("questions.csv"), lambda id: True)
    assert question.documents and question.reference


def test_the_commented_settings_are_the_defaults(ebmsum):
    ebmsum("init", "lab")
    _, _, commented = Path("lab/config.yaml").read_text("utf-8").partition("section's.\n")
    assert yaml.safe_load(re.sub("(?m)^# ", "", commented)) | {"datasets": {}} == default_config()


def test_init_writes_nothing_if_one_of_its_files_is_there(ebmsum, folder):
    status, _, err = ebmsum("init")
    assert status == 1 and "search.ris: is there already" in err
    assert [path.name for path in folder.iterdir()] == ["search.ris"]


@pytest.mark.parametrize("arguments", ["", "-n", "--config ebm=c", "--cache", "--jobname x"])
def test_run_uses_all_cores(arguments):
    assert "--cores all" in " ".join(snakemake_command(arguments.split()))


@pytest.mark.parametrize("arguments", ["-c2", "-npj 2", "--cores=2", "--jobs 2", "--profile own"])
def test_run_leaves_a_number_of_cores_alone(arguments):
    assert "all" not in snakemake_command(arguments.split())


def test_run_finds_the_shipped_profile_unless_the_user_has_one():
    assert snakemake_command(["--profile", "slurm"])[-1] == str(SLURM)
    assert snakemake_command(["--profile=slurm"])[-1] == f"--profile={SLURM}"
    assert snakemake_command(["--executor", "slurm"])[-1] == "slurm"
    Path("slurm").mkdir()
    assert snakemake_command(["--profile", "slurm"])[-1] == "slurm"
