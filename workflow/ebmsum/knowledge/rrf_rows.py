"""The rows of one RRF table, read from its parts in order and checked line by line."""

import codecs
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import cycle, islice
from typing import NamedTuple

import nanoarrow
import numpy as np
import polars as pl

from ebmsum.errors import EbmsumError
from ebmsum.knowledge.rrf_files import DAMAGE, Part
from ebmsum.knowledge.rrf_scan import STEP, cut_fields

# Large enough to hide the cost of a call to Polars, and far longer than any row.
BLOCK_BYTES = 1 << 22
# More would only wait for the one thread that reads.
_MOST_THREADS = 4
_REMEDY = "Copy or unpack the release again."


class _Rows(NamedTuple):
    """A block's rows, from `lines` sound lines; `fault` is what is wrong with the next one."""

    part: Part
    frame: pl.DataFrame
    lines: int
    fault: str = ""


def read_rows(
    parts: Sequence[Part], width: int, columns: Mapping[str, int]
) -> Iterator[pl.DataFrame]:
    """At least one frame of the `columns`, given as name and position among `width` fields."""
    threads = min(pl.thread_pool_size(), _MOST_THREADS)
    blocks = _fill(parts, cycle([_Block(width, columns) for _ in range(threads + 1)]))
    part, line = parts[0], 1
    with ThreadPoolExecutor(threads) as pool:
        # A block is filled again only after its rows have been taken.
        started = (pool.submit(block.parse) for block in blocks)
        pending: deque[Future[_Rows]] = deque(islice(started, threads + 1))
        while pending:
            rows = pending.popleft().result()
            # NLM splits files anywhere, so a part's first line may end the last of another.
            part, line = rows.part, (line if rows.part == part else 1) + rows.lines
            if rows.fault:
                raise EbmsumError(f"{part}, line {line}: {rows.fault}. {_REMEDY}")
            pending.extend(islice(started, 1))
            yield rows.frame


def _fill(parts: Sequence[Part], blocks: Iterator[_Block]) -> Iterator[_Block]:
    """Each of `blocks` in turn, holding the next whole lines."""
    rest = bytearray()
    block = next(blocks)
    for part in parts:
        try:
            with part.open() as file:
                if part is parts[0]:
                    rest += file.read(len(codecs.BOM_UTF8)).removeprefix(codecs.BOM_UTF8)
                while read := file.readinto(memoryview(block.data)[len(rest) : BLOCK_BYTES]):
                    block.data[: len(rest)] = rest
                    size = len(rest) + read
                    end = block.data.rfind(b"\n", 0, size) + 1
                    rest = block.data[end:size]
                    block.part, block.size = part, end
                    block.damage = "the line does not end" if len(rest) == BLOCK_BYTES else ""
                    yield block
                    block = next(blocks)
        except DAMAGE as error:
            block.part, block.size = part, 0
            block.damage = f"truncated or unreadable from here or later ({error})"
            yield block
            return
    # The last line need not have a line end, if all its columns are there.
    block.data[: len(rest) + 1] = rest + b"\n"
    block.part, block.size, block.damage, block.last = parts[-1], len(rest) + 1, "", True
    yield block


class _Block:
    """Whole lines from `part`, and the arrays that they are cut into; all are used many times."""

    part: Part
    size = 0
    damage = ""
    last = False

    def __init__(self, width: int, columns: Mapping[str, int]) -> None:
        self.data = bytearray(BLOCK_BYTES + STEP)
        self._width = width
        self._names = list(columns)
        self._wanted = np.array(list(columns.values()), np.int64)
        self._texts = np.empty((len(columns), len(self.data)), np.uint8)
        self._offsets = np.zeros((len(columns), BLOCK_BYTES // width + 2), np.int64)

    def parse(self) -> _Rows:
        rows = lines = self._cut()
        if rows < 0 or not self._is_utf8():
            # The slow way, which finds the line at fault or else drops blank lines.
            found = self.data[: self.size].split(b"\n")[:-1]
            for index, line in enumerate(found):
                if fault := self._fault(line.removesuffix(b"\r")):
                    return _Rows(self.part, pl.DataFrame(), index, fault)
            kept = b"".join(line + b"\n" for line in found if line.strip())
            self.data[: len(kept)], self.size = kept, len(kept)
            rows, lines = self._cut(), len(found)
        columns = {name: self._column(index, rows) for index, name in enumerate(self._names)}
        return _Rows(self.part, pl.DataFrame(columns), lines, self.damage)

    def _cut(self) -> int:
        data = np.frombuffer(self.data, np.uint8)
        return cut_fields(data, self.size, self._width, self._wanted, self._texts, self._offsets)

    def _is_utf8(self) -> bool:
        data = np.frombuffer(self.data, np.uint8, self.size)
        return bool(data.max(initial=0) < 128) or _decodes(data.data)

    def _fault(self, line: bytearray) -> str:
        found = line.count(b"|")
        if not line.strip():
            return ""
        if self.last and found < self._width:
            return f"truncated after {found} of {self._width} columns"
        if found != self._width:
            return f"{found} columns ended by '|', where {self._width} are expected"
        if not line.endswith(b"|"):
            return "text after the last column"
        return "" if _decodes(line) else "not UTF-8"

    def _column(self, index: int, rows: int) -> pl.Series:
        offsets = self._offsets[index, : rows + 1]
        # Polars keeps pointing into the text, which the next lines overwrite; not so the offsets.
        buffers = [None, offsets, self._texts[index, : offsets[-1]].copy()]
        return pl.Series(nanoarrow.c_array_from_buffers(nanoarrow.large_string(), rows, buffers))


def _decodes(content: memoryview | bytearray) -> bool:
    try:
        str(content, "utf-8")
    except UnicodeDecodeError:
        return False
    return True
