"""The arguments of `ebmsum ask`. The work is in `answering`, so that `--help` waits for none."""

import os
from pathlib import Path

from ebmsum.asking.offer import DEFAULT_SYSTEM, OFFERED, check_system
from ebmsum.cli.parser import Parser

# Enough for a focused search, and one request to fetch.
_SEARCH_LIMIT = 100


def main(arguments: list[str]) -> None:
    """Check the arguments, then answer."""
    parser = _parser()
    options = parser.parse_intermixed_args(arguments)
    if not (options.pmids or options.search is not None):
        if _names_a_file(options.question):
            parser.error(f"{options.question} is a file; the question comes first, in quotes")
        options.files = parser.files_or_input(options.files)
    check_system(options.system)

    from ebmsum.cli.answering import answer_and_show

    answer_and_show(options)


def _parser() -> Parser:
    parser = Parser(
        prog="ebmsum ask",
        usage="ebmsum ask QUESTION [FILE ...] [options]",
        description="Answer a clinical question from search results, citing every sentence.",
        epilog='example:\n  ebmsum ask "Does velotriptan prevent migraine?" search.ris',
    )
    parser.add_argument("question", metavar="QUESTION", type=_text, help="in quotes")
    parser.add_files()

    add = parser.add_argument
    add(
        "--system",
        default=DEFAULT_SYSTEM,
        metavar="NAME",
        help=f"one of {', '.join(OFFERED)} (default: %(default)s)",
    )
    add("--sentences", type=int, metavar="N", help="at most this many sentences")
    add("--words", type=int, metavar="N", help="at most this many words")
    add(
        "--exclude",
        action="append",
        default=[],
        type=_text,
        metavar="ID",
        help="leave out the record with this id, PMID or DOI; may be repeated",
    )
    parser.add_umls()

    add = parser.add_argument_group("output").add_argument
    add("--format", choices=("text", "markdown", "json", "html"), default="text")
    add("--explain", action="store_true", help="say why each sentence was kept or dropped")
    add("--csv", type=Path, metavar="FILE", help="also write the evidence table")
    add("--ris", type=Path, metavar="FILE", help="also write the cited records")

    add = parser.add_argument_group("PubMed (only these send anything to NCBI)").add_argument
    add("--pmids", action="extend", type=_listed, metavar="ID,ID", help="fetch these records")
    add("--search", type=_text, metavar="QUERY", help="fetch the best matches of this search")
    add(
        "--limit",
        type=int,
        default=_SEARCH_LIMIT,
        metavar="N",
        help="how many matches to fetch (default: %(default)s)",
    )
    return parser


def _text(argument: str) -> str:
    """Bytes that the locale could not decode are most likely UTF-8."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def _listed(argument: str) -> list[str]:
    from ebmsum.documents.fields import split_pmids

    return split_pmids(argument) or [argument]


def _names_a_file(question: str) -> bool:
    # Unlike Path.is_file, this does not raise on a question too long to be a name.
    return bool(Path(question).suffix) and os.path.isfile(question)  # noqa: PTH113
