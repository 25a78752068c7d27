"""Argument parsing that the commands share."""

import argparse
import sys
from typing import Any, NoReturn

from ebmsum.cli.streams import say

STANDARD_INPUT = "-"


class Parser(argparse.ArgumentParser):
    """A parser whose complaints take one line."""

    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=argparse.RawDescriptionHelpFormatter, **options)

    def error(self, message: str) -> NoReturn:
        say(f"{self.prog}: {message}. See `{self.prog} --help`.")
        self.exit(2)

    def add_files(self) -> None:
        """The search results that the command reads."""
        self.add_argument(
            "files",
            nargs="*",
            default=[],
            metavar="FILE",
            help="a search export (PubMed, RIS, BibTeX, CSV, xlsx, JATS, JSON Lines or text), "
            "a folder of them, or - for standard input",
        )

    def add_umls(self) -> None:
        """The choice of terminology."""
        self.add_argument(
            "--umls",
            metavar="DIR",
            help="a licensed UMLS release (META folder or zip) in place of the open terminology",
        )

    def files_or_input(self, files: list[str]) -> list[str]:
        """The files that were named, or else whatever is piped in."""
        if not files and (sys.stdin is None or sys.stdin.isatty()):
            self.error("name at least one FILE of search results")
        return files or [STANDARD_INPUT]
