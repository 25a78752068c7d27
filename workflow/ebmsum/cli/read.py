"""`ebmsum read`."""

from ebmsum.cli.parser import Parser
from ebmsum.cli.streams import say, show
from ebmsum.documents.reading import read_all, require_abstracts
from ebmsum.errors import EbmsumError
from ebmsum.presentation.escaping import json_line


def main(arguments: list[str]) -> None:
    """Show every record, with or without an abstract, and duplicates too."""
    parser = Parser(prog="ebmsum read", description="One line of JSON per record, as understood.")
    parser.add_files()
    files = parser.files_or_input(parser.parse_args(arguments).files)
    documents = read_all(files)
    show(map(json_line, documents))
    try:
        require_abstracts(documents, files)
    except EbmsumError as advice:
        say(f"ebmsum: {advice}")
