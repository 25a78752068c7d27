"""The manual's links lead somewhere, its commands run, and the README shows real output."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from ebmsum.bundle import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```$", page.read_text())


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)$", page.read_text())
    return {re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings}


@pytest.fixture
def shell(tmp_path):
    """Runs a script in an empty folder that has the example. Workflows are only planned."""
    (tmp_path / "resources").mkdir()
    (tmp_path / "resources/example").symlink_to(ROOT / "resources/example")
    (tmp_path / "planning").mkdir()
    (tmp_path / "planning/config.yaml").write_text("dry-run: true")
    variables = {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
        "SNAKEMAKE_PROFILE": str(tmp_path / "planning"),
    }

    def run(*command):
        done = subprocess.run(
            command, cwd=tmp_path, env=os.environ | variables, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_a_heading(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text()):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_lists_every_page():
    assert all(f"(docs/{page.name})" in PAGES[0].read_text() for page in PAGES[1:])


@pytest.mark.parametrize("script", [one for page in PAGES for one in blocks(page, "sh")])
def test_a_documented_command_runs(script, shell):
    assert shell("bash", "-ec", script)


@pytest.mark.parametrize("page", ["ask.md", "evaluation.md", "sarker.md"])
def test_a_documented_python_example_runs(page, shell):
    (example,) = blocks(ROOT / "docs" / page, "python")
    assert shell(sys.executable, "-c", f"{example}\nprint('ran')").endswith("ran\n")


def test_the_readme_shows_what_its_call_prints(shell):
    call, *shown = blocks(PAGES[0], "console")[0].splitlines()
    printed = " ".join(shell("bash", "-ec", call.removeprefix("$ .venv/bin/")).split())
    for part in " ".join(" ".join(shown).split()).split("…"):
        assert part.strip() in printed
