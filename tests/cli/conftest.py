import shutil
from typing import NamedTuple

import pytest

from ebmsum.bundle import EXAMPLE
from ebmsum.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The working folder, which holds `search.ris`."""
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLE.with_name("search.ris"), tmp_path)
    return tmp_path


@pytest.fixture
def ebmsum(capsys):
    """Run a command in this process."""

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Outcome(status, *capsys.readouterr())

    return run
