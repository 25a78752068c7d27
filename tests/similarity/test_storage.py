import numpy as np
import pytest

from ebmsum.errors import EbmsumError
from ebmsum.similarity.overlap import weighted_overlaps
from ebmsum.similarity.signatures import Signatures
from ebmsum.similarity.storage import (
    read_matrices,
    read_signatures,
    write_matrices,
    write_signatures,
)

ITEMS = [[[5, 2, 9], [], [2]], [[]], [], [list(range(999, 0, -1)), [3]], [[]]]


def packed():
    return [Signatures.of([np.array(ranking, np.uint32) for ranking in item]) for item in ITEMS]


def test_signatures_come_back_as_read_only_views_that_outlive_the_reader(tmp_path):
    write_signatures(tmp_path / "shard", iter(packed()))
    found = list(read_signatures(tmp_path / "shard"))
    assert [[item[index].tolist() for index in range(len(item))] for item in found] == ITEMS
    assert not found[0].ranked.flags.writeable


def test_matrices_come_back_bit_for_bit(tmp_path):
    write_signatures(tmp_path / "signatures", packed())
    write_matrices(
        tmp_path / "shard", map(weighted_overlaps, read_signatures(tmp_path / "signatures"))
    )
    for found, item in zip(read_matrices(tmp_path / "shard"), packed(), strict=True):
        np.testing.assert_array_equal(found, weighted_overlaps(item), strict=True)


def test_an_empty_shard_has_no_items(tmp_path):
    write_matrices(tmp_path / "shard", [])
    assert list(read_matrices(tmp_path / "shard")) == []


@pytest.mark.parametrize("kept", [3, 60, 150])
def test_a_file_cut_short_is_named(tmp_path, kept):
    path = tmp_path / "shard"
    write_matrices(path, [np.eye(9, dtype=np.float32)])
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(EbmsumError, match="shard: damaged or cut short"):
        list(read_matrices(path))
