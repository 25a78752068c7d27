"""Semantic types for sources that have none, from a record's place in its hierarchy."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from ebmsum.bundle import LISTS
from ebmsum.knowledge.semantic_types import semantic_types
from ebmsum.knowledge.terms import Code, Term

Types = tuple[str, ...]

# MeSH files a heading wherever a searcher might look. Pain is a symptom, a sensation and a
# function of nerves; the clinical reading is the one that matters here.
_CLINICAL_GROUPS = ("DISO", "CHEM")


def derive_types(terms: Mapping[Code, Term], known: Mapping[Code, Types]) -> dict[Code, Types]:
    """Each term's TUIs: `known`, its own, those of its branch, or those of what it stands under."""
    types: dict[Code, Types] = {
        Code.parse(branch): (tui,) for branch, tui in _branches().items() if ":" in branch
    }
    for code, term in terms.items():
        if code in known:
            types[code] = known[code]
        elif term.types or term.tree_numbers:
            types[code] = term.types or tree_types(term.tree_numbers)
    for start in terms:
        # Depth first without recursion: an imported hierarchy may be deep, or have a cycle.
        stack = [(start, False)]
        while stack:
            code, expanded = stack.pop()
            if expanded:
                above = (types.get(broader, ()) for broader in _broader(terms[code]))
                types[code] = _merged(tuple(above))
            elif code in terms and code not in types:
                types[code] = ()
                stack.append((code, True))
                stack += [(up, False) for up in _broader(terms[code]) if up not in types]
    return types


def tree_types(tree_numbers: Iterable[str]) -> Types:
    """A descriptor's TUIs: its clinical ones if it has any, else those of the deepest branch."""
    found = [match for number in tree_numbers if (match := _deepest_branch(number))]
    deepest = max((depth for depth, _ in found), default=0)
    return _clinical(tui for _, tui in found) or tuple(
        sorted({tui for depth, tui in found if depth == deepest})
    )


def _broader(term: Term) -> Iterator[Code]:
    return (link.target for link in term.links if link.rel in ("PAR", "RB"))


@cache
def _merged(above: tuple[Types, ...]) -> Types:
    tuis = {tui for types in above for tui in types}
    return _clinical(tuis) or tuple(sorted(tuis))


def _clinical(tuis: Iterable[str]) -> Types:
    distinct = sorted(set(tuis))
    for group in _CLINICAL_GROUPS:
        if found := tuple(tui for tui in distinct if semantic_types()[tui].group == group):
            return found
    return ()


def _deepest_branch(number: str) -> tuple[int, str] | None:
    prefixes = (f"{number}!", *(number[:end] for end in range(len(number), 0, -4)), number[:1])
    branches = _branches()
    return next(
        ((len(prefix), branches[prefix]) for prefix in prefixes if prefix in branches), None
    )


@cache
def _branches() -> dict[str, str]:
    lines = (LISTS / "branch-types.tsv").read_text("utf-8").splitlines()
    rows = (line.split() for line in lines if not line.startswith("#"))
    return {branch: tui for tui, *branches in rows for branch in branches}
