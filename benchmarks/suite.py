"""What the two runners share: their arguments, their modules and the resources that these use."""

import argparse
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from types import ModuleType

from ebmsum.artifacts import built
from ebmsum.config import default_config

RESULTS = Path("results")


def arguments(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", help="run only these modules, such as `rouge`")
    parser.add_argument("--data", type=lambda text: Path(text) if text else None)
    return parser


def modules(prefix: str, names: list[str]) -> Iterator[ModuleType]:
    """The modules `PREFIX_NAME` of this folder; all of them if no names are given."""
    found = sorted(Path(__file__).parent.glob(f"{prefix}_*.py"))
    for stem in [f"{prefix}_{name}" for name in names] or [file.stem for file in found]:
        yield import_module(f"benchmarks.{stem}")


def resources() -> dict[str, Path]:
    names = ("tagger", "wordnet", "rrf", "umls_graph", "concepts", "pos_lm", "piboso")
    return built(names, default_config())
