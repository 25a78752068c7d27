"""The wheel holds all that a run needs: it is unpacked and used away from the checkout."""

import os
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from ebmsum.bundle import ROOT

QUESTION = "Does velotriptan prevent migraine attacks in adults?"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The folder into which the wheel is unpacked."""
    (wheel,) = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    folder = tmp_path_factory.mktemp("site")
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def python(site, tmp_path):
    """Runs Python in an empty folder, with the wheel ahead of the installed ebmsum."""

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def files_in(top):
    files = (path for path in top.rglob("*") if path.is_file())
    return {path.relative_to(top) for path in files if "__pycache__" not in path.parts}


def test_the_wheel_reads_its_own_files_and_not_the_checkouts(python, site):
    root = python("-c", "from ebmsum.bundle import ROOT; print(ROOT)")
    assert Path(root.strip()) == (site / "ebmsum/bundled").resolve()


def test_every_file_of_the_library_and_the_workflow_is_packaged(site):
    library, workflow = files_in(site / "ebmsum"), files_in(site / "ebmsum/bundled/workflow")
    assert files_in(ROOT / "workflow") <= workflow | {"ebmsum" / path for path in library}


def test_ask_answers_with_citations(python, site):
    export = site / "ebmsum/bundled/resources/example/search.ris"
    answer = python("-m", "ebmsum", "ask", QUESTION, export)
    assert re.search(r"(?i)velotriptan[^?]*\[\d", answer)


def test_run_plans_the_whole_workflow_for_a_new_folder(python):
    python("-m", "ebmsum", "init")
    plan = python("-m", "ebmsum", "run", "--dry-run")
    assert set(re.findall(r"(?m)^(?:local)?rule (\w+):", plan)) >= {
        *("fetch_wordnet", "build_umls_graph", "train_pos_lm", "tag_sentences"),
        *("compute_signatures", "compress_clusters", "summarise", "score_answers", "write_report"),
    }
    assert "results/my-questions/scores.tsv" in plan
