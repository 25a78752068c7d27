"""Running the workflow as a user would: Snakemake in a process of its own, in a scratch folder."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import pytest
import yaml

from ebmsum.bundle import EXAMPLE, ROOT

# Twelve concepts and a chain of relations stand in for a licensed release.
TERMS = [
    *("Migraine", "Headache", "Pain", "Asthma", "Gout", "Insomnia", "Nausea", "Placebo"),
    *("Children", "Otitis Media", "Hypertension", "Diabetes"),
]


@dataclass
class Lab:
    """A working folder, and the copy of ebmsum that runs in it."""

    folder: Path
    project: Path
    targets: tuple[str, ...] = ()

    def command(self, *arguments, cores=2):
        own = (self.folder / "Snakefile").exists()
        snakefile = (self.folder if own else self.project) / "Snakefile"
        options = ["--snakefile", str(snakefile), "--cores", str(cores), "--nocolor"]
        return [sys.executable, "-m", "snakemake", *self.targets, *options, *arguments]

    def options(self, **variables):
        path = os.pathsep.join([str(self.project / "workflow"), str(self.folder / "hooks")])
        return {"cwd": self.folder, "env": os.environ | {"PYTHONPATH": path} | variables}

    def attempt(self, *arguments, cores=2, variables=None, **options):
        return subprocess.run(
            self.command(*arguments, cores=cores),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **self.options(**(variables or {})),
            **options,
        )

    def run(self, *arguments, **options):
        """The output of a run that must succeed."""
        done = self.attempt(*arguments, **options)
        assert done.returncode == 0, done.stdout[-6000:]
        return done.stdout

    def jobs(self, *arguments, **options):
        """How many jobs of each rule a run took."""
        table = self.run(*arguments, **options).partition("Job stats:")[2].partition("total")[0]
        return {rule: int(count) for rule, count in re.findall(r"(?m)^(\w+) +(\d+)$", table)}

    def configure(self, **sections):
        path = self.folder / "config.yaml"
        config = yaml.safe_load(path.read_text()) if path.exists() else {}
        path.write_text(yaml.safe_dump(config | sections))

    def results(self):
        """A checksum of every file that the run made."""
        top = self.folder / "results"
        return {
            str(Path(folder, name).relative_to(top)): hashlib.sha256(
                Path(folder, name).read_bytes()
            ).hexdigest()
            for folder, _, names in os.walk(top, followlinks=True)
            for name in names
            if name != ".snakemake_timestamp"
        }

    def records(self, path):
        return [json.loads(line) for line in (self.folder / path).read_text().splitlines()]

    def copied(self, folder):
        """The same folder elsewhere, with its results and Snakemake's memory of them."""
        shutil.copytree(self.folder, folder)
        return Lab(folder, self.project, self.targets)

    def unbuilt(self, folder):
        """The same inputs elsewhere, with nothing built."""
        made = shutil.ignore_patterns("results", "logs", ".snakemake")
        shutil.copytree(self.folder, folder, ignore=made)
        return Lab(folder, self.project, self.targets)


def write_release(folder):
    folder.mkdir()
    cuis = [f"C{number:07}" for number in range(1, len(TERMS) + 1)]
    tables = {
        "MRCONSO": (
            f"{cui}|ENG|P|L1|PF|S1|Y|A1||||MSH|MH|D{cui}|{term}|0|N||\n"
            for cui, term in zip(cuis, TERMS, strict=True)
        ),
        "MRSTY": (f"{cui}|T047|B2|Disease or Syndrome|AT1||\n" for cui in cuis),
        "MRREL": (
            f"{one}|A1|CUI|RO|{other}|A2|CUI||R1||MSH|MSH|||N||\n" for one, other in pairwise(cuis)
        ),
    }
    for table, rows in tables.items():
        (folder / f"{table}.RRF").write_text("".join(rows))


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """A copy of ebmsum that a test may edit, at a path with a space and an accent."""
    copy = tmp_path_factory.mktemp("project") / "ebmsum été"
    for name in ("workflow", "envs", "docs", "resources"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("ebm"))
    for name in ("Snakefile", "config.yaml"):
        shutil.copy2(ROOT / name, copy)
    return copy


@pytest.fixture(scope="session")
def empty_lab(project, tmp_path_factory):
    """Makes a new folder in which nothing is configured."""

    def make():
        folder = tmp_path_factory.mktemp("lab") / "mon étude"
        folder.mkdir()
        return Lab(folder, project)

    return make


@pytest.fixture(scope="session")
def small_lab(empty_lab):
    """Makes a folder with two questions in two shards, a tiny release, and two systems."""

    def make():
        lab = empty_lab()
        lines = EXAMPLE.read_text().splitlines(keepends=True)
        (lab.folder / "mes questions.jsonl").write_text(lines[0] + lines[2])
        write_release(lab.folder / "META")
        lab.configure(
            datasets={"mine": "mes questions.jsonl"},
            umls="META",
            systems={"question": ["wordgraph-paper", "lexrank"], "snip": [], "abstract": []},
        )
        lab.targets = ("results/mine/scores.tsv",)
        return lab

    return make


@pytest.fixture(scope="session")
def finished(small_lab):
    """A small folder that has been run once. Tests copy it."""
    lab = small_lab()
    lab.run()
    return lab


@pytest.fixture
def lab(finished, tmp_path):
    return finished.copied(tmp_path / "copie à part")
