"""The ablations of the paper's system, each a variant of the configuration."""

from ebmsum.config import Config

SYSTEM = "wordgraph-paper"

LONGTEXT = "longtext"
"""The one variant that reads the corpus's explanations in place of the abstracts."""

# It changes the task itself, so it needs baselines of its own.
_LONGTEXT_BASELINES = ("sumy", "random")


def ablations(config: Config) -> dict[str, Config]:
    """What each ablation changes. The full language model needs `training.lm_text`."""
    texts = config["training"]["lm_text"]
    return {
        "terminology-only": {"similarity": {"mu": 1}},
        "wordnet-only": {"similarity": {"mu": 0}},
        "no-compression": {"compression": {"enabled": False}},
        "no-pos-lm": {"compression": {"eta": 1}},
        "no-synonyms": {"compression": {"synonyms": False}},
        "no-clustering": {"clustering": {"enabled": False}},
        "pair-alignment": {"signatures": {"alignment": "pair"}},
        **({"full-pos-lm": {"pos_lm": {"corpus": [texts]}}} if texts else {}),
        LONGTEXT: {"source": LONGTEXT},
    }


def ablated_systems(config: Config) -> list[str]:
    """The system as configured, then under each ablation, as `system@variant`."""
    return [
        SYSTEM,
        *(f"{SYSTEM}@{name}" for name in ablations(config)),
        *(f"{baseline}@{LONGTEXT}" for baseline in _LONGTEXT_BASELINES),
    ]
