"""Which split and cross-validation fold a record belongs to, from its id alone."""

import hashlib

SPLITS = ("dev", "train", "test")
TRAINING_SPLITS = ("dev", "train")
FOLDS = 5


def _number(record: str) -> int:
    return int(hashlib.sha256(record.encode()).hexdigest(), 16)


def split_of(record: str) -> str:
    """`dev` for 30% of records, `train` for 30% and `test` for 40%."""
    digit = _number(record) % 10
    return "dev" if digit < 3 else "train" if digit < 6 else "test"


def fold_of(record: str) -> int:
    """The fold that holds a `dev` or `train` record out."""
    return _number(record) // 10 % FOLDS


def shard_of(record: str, shards: int) -> str:
    """One of `shards` parts of the record's split, so that no job mixes splits."""
    return f"{split_of(record)}-{_number(record) // (10 * FOLDS) % shards}"
