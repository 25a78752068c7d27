"""Every system's answer to an item, fetched from disk so that memory holds only an index."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

import msgspec

from ebmsum.errors import EbmsumError
from ebmsum.pipeline.grading import Graded
from ebmsum.records import read_records
from ebmsum.report.run import Results, main_metric
from ebmsum.systems.summariser import Answer

_DECODER = msgspec.json.Decoder(Answer)


class Answers(ExitStack):
    """The answers to one task, as a context manager. A file may list its items in any order."""

    def __init__(self, results: Results, task: str) -> None:
        super().__init__()
        paths = results.summaries(task)
        self._offsets = {system: _offsets(path) for system, path in paths.items()}
        self._scores: dict[str, dict[str, float]] = defaultdict(dict)
        if path := results.files.get(f"{task}/item_scores.jsonl"):
            for one in read_records(path, Graded):
                score = one.score.metrics[main_metric(task)]
                self._scores[one.system][sys.intern(one.score.id)] = score
        self._files = {name: self.enter_context(path.open("rb")) for name, path in paths.items()}

    def to(self, item: str) -> Iterator[tuple[str, Answer, float | None]]:
        """Each system, its answer and its score. One that declined or is silent has no sentence."""
        for system, file in self._files.items():
            answer = Answer(item, "", False, ())
            if (offset := self._offsets[system].get(item)) is not None:
                file.seek(offset)
                answer = _DECODER.decode(file.readline())
            if not answer.answered:
                answer = replace(answer, sentences=())
            yield system, answer, self._scores[system].get(item)


def _offsets(path: Path) -> dict[str, int]:
    offsets, offset = {}, 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                offsets[sys.intern(_DECODER.decode(line).id)] = offset
            except msgspec.DecodeError as error:
                raise EbmsumError(
                    f"{path}:{number}: {error}. Write one answer a line, as docs/lab.md shows."
                ) from None
            offset += len(line)
    return offsets
