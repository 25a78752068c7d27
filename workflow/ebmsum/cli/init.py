"""`ebmsum init`."""

import os
import re
from pathlib import Path

from ebmsum.bundle import EXAMPLE, ROOT
from ebmsum.cli.parser import Parser
from ebmsum.cli.streams import say
from ebmsum.errors import EbmsumError

_STARTER = ROOT / "resources" / "starter"


def main(arguments: list[str]) -> None:
    """Write all the files, or none if any is there already."""
    parser = Parser(
        prog="ebmsum init",
        description="Write a config, a question sheet and an example export for `ebmsum run`.",
    )
    parser.add_argument("folder", nargs="?", default=".", type=Path, help="default: this one")
    folder = parser.parse_args(arguments).folder
    contents = {
        "config.yaml": _config().encode(),
        "questions.csv": (_STARTER / "questions.csv").read_bytes(),
        "search.ris": EXAMPLE.with_name("search.ris").read_bytes(),
    }
    for name in contents:
        if os.path.lexists(folder / name):
            raise EbmsumError(
                f"{folder / name}: is there already, so nothing was written. Name a new folder."
            )
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        with (folder / name).open("xb") as file:
            file.write(content)
    say(f"Wrote {', '.join(contents)} to {folder.absolute()}.")
    say("Put your own questions in questions.csv, then call `ebmsum run` in that folder.")


def _config() -> str:
    """The starter's settings, then every other default of the shipped config as a comment."""
    own = (_STARTER / "config.yaml").read_text("utf-8")
    _, _, shipped = (ROOT / "config.yaml").read_text("utf-8").partition("\n\n")
    defaults = re.sub(r"(?m)^datasets:.*\n", "", shipped)
    return own + "\n" + re.sub(r"(?m)^(?=.)", "# ", defaults)
