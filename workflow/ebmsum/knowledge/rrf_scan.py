"""Checking RRF rows and cutting out some of their fields, 64 bytes at a step.

CSV parsers pass over rows that are too short, and spend most of their time on unwanted fields.
Here each step turns the bars among 64 bytes into a bit mask and then into a list of positions, as
Langdale and Lemire's simdjson does.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import extending, njit, types
from numpy.typing import NDArray

# Numba hides the first parameter of an intrinsic from its callers; its type hints do not.
intrinsic: Any = extending.intrinsic

STEP = 64
"""The bytes that `cut_fields` may touch beyond the end of its input and of each output."""

_BAR, _NEWLINE, _RETURN = b"|\n\r"
# Most fields are shorter than this, and are copied by one instruction.
_PIECE = 16
# Noting more bars than there are costs less than a branch that cannot be predicted.
_BARS_AT_ONCE = 16
# Bytes whose bars are listed before their rows are cut, all within the fastest cache.
_STRIPE = 1 << 13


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


@intrinsic
def _count_ones(_: Any, bits: Any) -> Any:
    return bits(bits), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def _trailing_zeros(_: Any, bits: Any) -> Any:
    defined_at_zero = ir.Constant(ir.IntType(1), 0)
    return bits(bits), lambda _, builder, __, values: builder.cttz(values[0], defined_at_zero)


@njit(cache=True, nogil=True)
def cut_fields(
    data: NDArray[np.uint8],
    size: int,
    width: int,
    wanted: NDArray[np.int64],
    texts: NDArray[np.uint8],
    offsets: NDArray[np.int64],
) -> int:
    """Copy the `wanted` columns of the whole lines in `data[:size]`, in Arrow's layout.

    Row r of column `wanted[c]` becomes `texts[c, offsets[c, r] : offsets[c, r + 1]]`. Returns the
    number of rows, or -1 unless every line is `width` fields, each ended by a bar.
    """
    # Field i lies between bars[i] and bars[i + 1], less the line end if it starts a row.
    # Unsigned indices spare the test for negative ones.
    bars = np.full(_STRIPE + width + STEP, -1, np.int32)
    held, rows, lines = 1, 0, 0
    for stripe in range(0, size, _STRIPE):
        for base in range(stripe, min(stripe + _STRIPE, size), STEP):
            inside = -1 if size - base >= STEP else (1 << size - base) - 1
            lines += _count_ones(_mask(data, base, _NEWLINE) & inside)
            bits = _mask(data, base, _BAR) & inside
            at, held = held, held + _count_ones(bits)
            while bits:
                for index in range(_BARS_AT_ONCE):
                    bars[np.uint64(at + index)] = base + _trailing_zeros(bits)
                    bits &= bits - 1
                at += _BARS_AT_ONCE
        whole = (held - 1) // width
        for row in range(whole):
            end = np.uint64(bars[np.uint64((row + 1) * width)] + 1)
            if data[end + np.uint64(data[end] == _RETURN)] != _NEWLINE:
                return -1
        for index, column in enumerate(wanted):
            ends, corner = offsets[index, rows:], index * texts.shape[1]
            written = ends[0]
            for row in range(whole):
                field = row * width + column
                start = bars[np.uint64(field)] + 1
                if column == 0 and start:
                    start += 1 + (data[np.uint64(start)] == _RETURN)
                length = bars[np.uint64(field + 1)] - start
                _copy(data, start, texts, corner + written)
                for offset in range(_PIECE, length, _PIECE):
                    _copy(data, start + offset, texts, corner + written + offset)
                written += length
                ends[np.uint64(row + 1)] = written
        rows += whole
        held -= whole * width
        for index in range(held):
            bars[index] = bars[whole * width + index]
    # Each row has been seen to end a line, so any further line end lies inside a row.
    return rows if rows == lines and held == 1 else -1
