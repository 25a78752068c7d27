"""The systems that may answer a user, and their loading."""

from functools import cache, lru_cache
from pathlib import Path

from ebmsum.artifacts import built
from ebmsum.config import Config, default_config, merged
from ebmsum.errors import EbmsumError
from ebmsum.systems.registry import SYSTEMS
from ebmsum.systems.summariser import Summariser

DEFAULT_SYSTEM = "findings"

_WITHHELD = {
    "wordgraph-paper": "has no faithfulness check, and can say the opposite of its sources",
    "sumy": "is the peer that `lexrank` reproduces",
    "oracle": "needs the reference answer",
}
OFFERED = tuple(name for name in SYSTEMS if name not in _WITHHELD)

_defaults = cache(default_config)


def check_system(name: str) -> None:
    """Stop unless the system is on offer."""
    if name not in OFFERED:
        cause = f"there is no system {name!r}"
        if name in tuple(_WITHHELD):
            cause = f"{name} {_WITHHELD[name]}, so it runs in the workflow only"
        raise EbmsumError(f"system: {cause}. Choose from {', '.join(OFFERED)}.")


def uses_terminology(name: str) -> bool:
    """Whether a UMLS release makes any difference to the system."""
    return not {"concepts", "umls_graph"}.isdisjoint(SYSTEMS[name].needs)


def summariser(name: str, budget: Config, umls: str | Path | None) -> Summariser:
    """The system with these changes to its budget. It stays loaded for later questions."""
    system = SYSTEMS[name]
    files = built(system.needs, merged(_defaults(), {"umls": umls}))
    if system.model:
        files["model"] = system.shipped_model
    return _loaded(name, tuple(budget.items()), tuple(files.items()))


@lru_cache(maxsize=2 * len(OFFERED))
def _loaded(
    name: str, budget: tuple[tuple[str, int], ...], files: tuple[tuple[str, Path], ...]
) -> Summariser:
    return SYSTEMS[name].load(merged(_defaults(), {"budget": dict(budget)}), dict(files))
