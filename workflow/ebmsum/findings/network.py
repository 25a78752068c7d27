"""A small feed-forward network: fitted by scikit-learn, applied by NumPy alone."""

import warnings
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating]

_HIDDEN = 96
_BATCH = 512
# Few examples are passed over more often, so that every fit takes enough steps to settle.
_LEAST_STEPS = 1200
_PASSES = 6
_RATES = (4e-3, 5e-4)
_PENALTY = 0.15


@dataclass(frozen=True)
class Network:
    """One layer of rectified units. The last row of each matrix holds the biases."""

    hidden: Floats
    output: Floats

    def __call__(self, features: Floats) -> Floats:
        """One column per target: its value, or its log odds if it is true or false."""
        units = np.maximum(features @ self.hidden[:-1] + self.hidden[-1], 0)
        return units @ self.output[:-1] + self.output[-1]


def logistic(log_odds: Floats) -> Floats:
    """Probabilities from log odds."""
    return 0.5 + 0.5 * np.tanh(0.5 * log_odds)


def fit_network(features: Floats, targets: NDArray, weights: Floats) -> Network:
    """A classifier if the columns of `targets` are true or false, otherwise a regressor."""
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.neural_network import MLPClassifier, MLPRegressor
    from threadpoolctl import threadpool_limits

    mean, spread = features.mean(0, np.float64), features.std(0, np.float64)
    # A feature that never varied in training must have no effect later.
    scale = np.divide(1, spread, out=np.zeros_like(spread), where=spread > 1e-6)
    standard = (features - mean.astype(np.float32)) * scale.astype(np.float32)
    batch = min(_BATCH, len(features))
    passes = max(_PASSES, _LEAST_STEPS * batch // len(features))
    network = (MLPClassifier if targets.dtype == bool else MLPRegressor)(
        hidden_layer_sizes=(_HIDDEN,),
        alpha=_PENALTY,
        batch_size=batch,
        random_state=0,
        warm_start=True,
        n_iter_no_change=_LEAST_STEPS,
    )
    with threadpool_limits(1), warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        for rate, count in zip(_RATES, (passes - passes // 3, passes // 3), strict=True):
            network.set_params(learning_rate_init=rate, max_iter=count)
            network.fit(standard, targets, sample_weight=weights / weights.mean())
    first = network.coefs_[0] * scale[:, None]
    return Network(
        np.vstack([first, network.intercepts_[0] - mean @ first]).astype(np.float32),
        np.vstack([network.coefs_[1], network.intercepts_[1]]).astype(np.float32),
    )
