"""`ebmsum run`."""

import os
import re
import sys
from itertools import pairwise
from pathlib import Path

from ebmsum.bundle import ROOT
from ebmsum.cli.parser import Parser

_PROFILES = ROOT / "workflow" / "profiles"
# A profile has its own number of cores or jobs, which an argument would overrule.
_SETS_CORES = re.compile(r"-[a-zA-Z]*[cj](?:\d+|all)?$|--(?:cores|jobs|profile)(?:=|$)")
_DESCRIPTION = """\
Run the packaged workflow in this folder, with its config.yaml if it has one.
It uses every core unless told otherwise. `snakemake --help` lists the arguments.

examples:
  ebmsum run --dry-run
  ebmsum run --cores 4 --config ebm=DIR
  ebmsum run --profile slurm"""


def main(arguments: list[str]) -> None:
    """Become Snakemake, which then owns the signals and the exit status."""
    if arguments in (["-h"], ["--help"]):
        usage = "ebmsum run [snakemake arguments]"
        Parser(prog="ebmsum run", usage=usage, description=_DESCRIPTION).parse_args(arguments)
    os.execv(sys.executable, snakemake_command(arguments))


def snakemake_command(arguments: list[str]) -> list[str]:
    """The call of this interpreter's Snakemake on the packaged workflow."""
    cores = [] if any(map(_SETS_CORES.match, arguments)) else ["--cores", "all"]
    located = [_located(previous, word) for previous, word in pairwise(["", *arguments])]
    # Without -P, a file of the user's such as random.py would shadow the module of that name.
    snakemake = [sys.executable, "-P", "-m", "snakemake"]
    return [*snakemake, *cores, "--snakefile", str(ROOT / "Snakefile"), *located]


def _located(previous: str, word: str) -> str:
    """The argument, with a shipped profile's name made its path. A folder of the user's wins."""
    flag, equals, value = word.partition("=")
    if flag == "--profile" and equals:
        return f"--profile={_located(flag, value)}"
    shipped = previous == "--profile" and any(word == one.name for one in _PROFILES.iterdir())
    return str(_PROFILES / word) if shipped and not Path(word).is_dir() else word
