"""Everything that `findings` learns, and its file."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ebmsum.errors import EbmsumError
from ebmsum.findings import strength
from ebmsum.findings.expectation import Expecter
from ebmsum.findings.lexicon import Lexicon
from ebmsum.findings.network import Network
from ebmsum.systems.model_file import read_arrays, write_arrays

_NETWORKS = ("sentences", "words", "pairs", "relevance")


@dataclass(frozen=True)
class Model:
    """`lengths` has the usual number of words in each task's references."""

    expecter: Expecter
    relevance: Network
    lengths: Mapping[str, float]
    strength: Mapping[str, np.ndarray]


def write_model(path: Path, model: Model) -> None:
    """Write the model as plain arrays."""
    expecter, lexicon = model.expecter, model.expecter.lexicon
    networks = (expecter.sentences, expecter.words, expecter.pairs, model.relevance)
    arrays = {
        # Steps between sorted keys, and columns of counts, compress best.
        "steps": np.diff(lexicon.keys, prepend=np.uint32(0)),
        "counts": np.ascontiguousarray(lexicon.counts.T),
        "records": np.array(lexicon.records),
        "tasks": np.array(list(model.lengths)),
        "lengths": np.array(list(model.lengths.values())),
        **model.strength,
    }
    for name, network in zip(_NETWORKS, networks, strict=True):
        arrays |= {f"{name}_hidden": network.hidden, f"{name}_output": network.output}
    write_arrays(path, arrays)


def read_model(path: Path) -> Model:
    """Read what `write_model` wrote."""
    arrays = read_arrays(path)
    try:
        sentences, words, pairs, relevance = (
            Network(arrays[f"{name}_hidden"], arrays[f"{name}_output"]) for name in _NETWORKS
        )
        keys = arrays["steps"].cumsum(dtype=np.uint32)
        lexicon = Lexicon(keys, np.ascontiguousarray(arrays["counts"].T), int(arrays["records"]))
        return Model(
            Expecter(lexicon, sentences, words, pairs),
            relevance,
            dict(zip(arrays["tasks"].tolist(), arrays["lengths"].tolist(), strict=True)),
            {name: arrays[name] for name in (strength.WEIGHTS, strength.SCORES)},
        )
    except KeyError as error:
        raise EbmsumError(f"{path}: not a model of `findings`. Train the model again.") from error
