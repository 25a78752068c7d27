"""The figures that the two papers report."""

import yaml

from ebmsum.bundle import LISTS

_PAPERS = yaml.safe_load((LISTS / "published.yaml").read_bytes())
SHAFIEIBAVANI, SARKER = _PAPERS["shafieibavani"], _PAPERS["sarker"]


def lexrank_ratio(system: str, metric: str) -> float:
    """A system's score over LexRank's, in Table 4 of ShafieiBavani et al. 2016."""
    table = SHAFIEIBAVANI["table4"]
    return table[system][metric] / table["lexrank"][metric]


def sarker_margin() -> float:
    """The ROUGE-L by which Sarker's system beat random extracts."""
    return SARKER["results"]["sarker"]["mean"] - SARKER["results"]["random"]["mean"]
