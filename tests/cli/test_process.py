"""What only a whole process shows: pipes, signals, locales and imports."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

EBMSUM = (sys.executable, "-m", "ebmsum")
QUESTION = "Does velotriptan prevent migraine attacks in adults?"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def run(*arguments, env=(), **options):
    options = {"stdout": PIPE, "stderr": PIPE, "env": os.environ | dict(env), **options}
    return subprocess.run([*EBMSUM, *arguments], **options)


def imported(*arguments):
    log = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}, check=True).stderr.decode()
    return {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_help_imports_no_numerical_library():
    assert "numpy" not in imported("--help") | imported("ask", "--help")


def test_the_default_system_imports_no_heavy_library():
    heavy = {"spacy", "numba", "sklearn", "polars", "nltk", "snakemake", "requests", "jinja2"}
    assert heavy.isdisjoint(imported("ask", QUESTION, "search.ris"))


@pytest.mark.parametrize("files", [(), ("-",)])
def test_standard_input_is_read(files):
    done = run("ask", QUESTION, *files, "--format", "json", input=Path("search.ris").read_bytes())
    assert json.loads(done.stdout)["answered"]


def test_an_output_does_not_overwrite_redirected_input():
    with Path("search.ris").open("rb") as export:
        assert b"also an input" in run("ask", QUESTION, "--ris", "search.ris", stdin=export).stderr


@pytest.mark.parametrize(
    ("format", "expected"), [("json", "≥ 5"), ("text", r"\N{GREATER-THAN OR EQUAL TO} 5")]
)
def test_an_ascii_locale_loses_no_sign(format, expected):
    record = '{"id": "1", "abstract": "Doses ≥ 5 mg helped."}'.encode()
    options = ("--system", "l3", "--format", format)
    done = run("ask", "Do doses ≥ 5 mg help?", *options, input=record, env=ASCII_LOCALE)
    assert done.stdout.decode().count(f"oses {expected} mg") >= 2


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = run("read", "search.ris", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_an_output_that_cannot_be_written_is_one_line():
    with Path("search.ris").open("rb") as read_only:
        done = run("read", "search.ris", stdout=read_only)
    assert (done.returncode, done.stderr.count(b"\n")) == (1, 1)
    assert b"standard output" in done.stderr


def test_ctrl_c_is_quiet():
    os.mkfifo("slow.ris")
    process = subprocess.Popen(
        [*EBMSUM, "read", "slow.ris"],
        stderr=PIPE,
        # A test run in the background would hand on its deafness to the signal.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    with Path("slow.ris").open("wb"):  # returns once the command is reading
        process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


def test_a_new_folder_is_ready_to_run(folder):
    run("init", "lab", check=True)
    done = run("run", "--dry-run", cwd=folder / "lab")
    assert done.returncode == 0, done.stderr.decode()
    assert b"results/my-questions/question/findings/summaries.jsonl" in done.stdout + done.stderr
