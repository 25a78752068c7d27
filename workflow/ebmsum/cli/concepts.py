"""`ebmsum concepts`."""

from dataclasses import asdict

from ebmsum.cli.parser import Parser
from ebmsum.cli.streams import show


def main(arguments: list[str]) -> None:
    """Show the mentions in each record's title and abstract."""
    parser = Parser(
        prog="ebmsum concepts", description="One line of JSON per mention of a medical concept."
    )
    parser.add_files()
    parser.add_umls()
    options = parser.parse_intermixed_args(arguments)
    _show_mentions(parser.files_or_input(options.files), options.umls)


def _show_mentions(files: list[str], umls: str | None) -> None:
    from ebmsum.artifacts import built
    from ebmsum.config import default_config, merged
    from ebmsum.documents.reading import read_all
    from ebmsum.knowledge.mapper import ConceptMapper
    from ebmsum.presentation.escaping import json_line

    documents = read_all(files)
    config = merged(default_config(), {"umls": umls})
    mapper = ConceptMapper(built(["concepts"], config)["concepts"], config["concepts"])
    show(
        json_line({"document": document.id, **asdict(mention)})
        for document in documents
        for mention in mapper.map_document(document)
    )
