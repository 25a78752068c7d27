"""From the command line to one command, and from any fault to one line and an exit status."""

import argparse
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from ebmsum.cli.parser import Parser
from ebmsum.cli.streams import say
from ebmsum.errors import EbmsumError

# Each is a module of this package with `main(arguments)`, imported only when it is called.
_COMMANDS = {
    "ask": "answer a clinical question from search results",
    "read": "show the records of search results, as JSON Lines",
    "concepts": "show the medical concepts in search results, as JSON Lines",
    "init": "write a config and a question sheet to start from",
    "run": "run the workflow in this folder; takes Snakemake's arguments",
}
# Shells report an end by signal as this plus its number.
_SIGNALLED = 128


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    try:
        _dispatch(list(sys.argv[1:] if arguments is None else arguments))
    except EbmsumError as error:
        say(f"ebmsum: {error}")
        return 1
    except KeyboardInterrupt:
        return _SIGNALLED + signal.SIGINT
    except BrokenPipeError:
        _discard_output()
        return _SIGNALLED + signal.SIGPIPE
    except OSError as error:
        if not error.filename:
            _discard_output()
        say(f"ebmsum: {error.filename or 'standard output'}: {error.strerror or error}.")
        return 1
    return 0


def _dispatch(arguments: list[str]) -> None:
    listing = "\n".join(f"  {name:10}{summary}" for name, summary in _COMMANDS.items())
    parser = Parser(
        prog="ebmsum",
        description=f"Cited answers to clinical questions.\n\ncommands:\n{listing}",
        epilog="`ebmsum COMMAND --help` describes a command.",
        usage="ebmsum [-h] [--version] COMMAND ...",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parser.add_argument("command", nargs="?", choices=_COMMANDS, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments[:1])
    if options.version:
        from importlib.metadata import version

        print(f"ebmsum {version('ebmsum')}")
    elif options.command:
        import_module(f"ebmsum.cli.{options.command}").main(arguments[1:])
    else:
        parser.error(f"give a command: {', '.join(_COMMANDS)}")


def _discard_output() -> None:
    """Python flushes standard output as it exits, and would report the same fault again."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
