"""Checking RRF rows and cutting out some of their fields, 64 bytes at a step.

CSV parsers pass over rows that are too short, and spend most of their time on unwanted fields.
Here each step turns the separators and line ends among 64 bytes into two bit masks, after Langdale
and Lemire's simdjson.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types
from numba.cpython.unsafe.numbers import trailing_zeros
from numba.extending import intrinsic
from numpy.typing import NDArray

STEP = 64
"""The bytes that `cut_fields` may touch beyond the end of its input and of each output."""

_BAR, _NEWLINE, _RETURN = b"|\n\r"
# Most fields are shorter than this, and are copied by one instruction.
_PIECE = 16


def _vector_at(context: Any, builder: Any, kind: Any, array: Any, index: Any, size: int) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(
        builder.gep(data, [index]), ir.VectorType(ir.IntType(8), size).as_pointer()
    )


@intrinsic
def _mask(_: Any, data: Any, start: Any, byte: Any) -> Any:
    """Bit i says whether data[start + i] is `byte`."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        loaded = builder.load(
            _vector_at(context, builder, data, values[0], values[1], STEP), align=1
        )
        wanted = ir.Constant(loaded.type, [byte.literal_value] * STEP)
        return builder.bitcast(builder.icmp_unsigned("==", loaded, wanted), ir.IntType(STEP))

    return (
        (types.int64(data, types.int64, byte), generate)
        if isinstance(byte, types.Literal)
        else None
    )


@intrinsic
def _copy(_: Any, source: Any, start: Any, target: Any, end: Any) -> Any:
    """Copy one piece from source[start:] to target.flat[end:]."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        loaded = builder.load(
            _vector_at(context, builder, source, values[0], values[1], _PIECE), align=1
        )
        builder.store(
            loaded, _vector_at(context, builder, target, values[2], values[3], _PIECE), align=1
        )

    return types.void(source, types.int64, target, types.int64), generate


@njit(cache=True, nogil=True)
def cut_fields(
    data: NDArray[np.uint8],
    size: int,
    width: int,
    wanted: NDArray[np.int64],
    texts: NDArray[np.uint8],
    offsets: NDArray[np.int64],
) -> tuple[int, int, int]:
    """Copy the `wanted` columns of the whole lines in `data[:size]`, in Arrow's layout.

    Row r of column `wanted[c]` becomes `texts[c, offsets[c, r] : offsets[c, r + 1]]`. Blank lines
    are passed over. Stops before any other line that is not `width` fields, each ended by a bar.
    Returns the numbers of rows, lines and bytes read.
    """
    # starts[i] is where field i of the current line begins. Unsigned indices spare the test for
    # negative ones.
    starts = np.zeros(width + STEP + 1, np.int64)
    rows = lines = fields = 0
    for base in range(0, size, STEP):
        inside = -1 if size - base >= STEP else (1 << size - base) - 1
        bars = _mask(data, base, _BAR) & inside
        ends = _mask(data, base, _NEWLINE) & inside
        while True:
            before = bars & (ends - 1) & ~ends
            bars ^= before
            while before:
                fields += 1
                starts[np.uint64(fields)] = base + trailing_zeros(before) + 1
                before &= before - 1
            if fields > width:
                return rows, lines, starts[0]
            if not ends:
                break
            end = base + trailing_zeros(ends)
            ends &= ends - 1
            last = starts[np.uint64(fields)]
            if 0 < fields < width or (last != end and (last != end - 1 or data[last] != _RETURN)):
                return rows, lines, starts[0]
            if fields:
                for index in range(len(wanted)):
                    column = np.uint64(wanted[index])
                    start = starts[column]
                    length = starts[column + np.uint64(1)] - start - 1
                    written = offsets[index, np.uint64(rows)]
                    offsets[index, np.uint64(rows + 1)] = written + length
                    written += index * texts.shape[1]
                    _copy(data, start, texts, written)
                    for offset in range(_PIECE, length, _PIECE):
                        _copy(data, start + offset, texts, written + offset)
                rows += 1
            lines += 1
            fields = 0
            starts[0] = end + 1
    return rows, lines, starts[0]
