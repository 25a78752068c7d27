"""Where the files that ship with ebmsum lie: the workflow, its defaults, the models and lists."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries them inside the package; a checkout has them at its top.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parents[1]
MODELS = ROOT / "resources" / "models"
LISTS = ROOT / "resources" / "lists"
EXAMPLE = ROOT / "resources" / "example" / "questions.jsonl"
