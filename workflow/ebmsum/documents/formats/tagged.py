"""What the formats with one tagged field a line have in common."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from ebmsum.documents.abstracts import english_parts, unwrap
from ebmsum.documents.content import MAX_ABSTRACT_CHARACTERS
from ebmsum.errors import EbmsumError

Record = dict[str, list[str]]


def stretches(text: str, boundary: re.Pattern[str]) -> Iterator[str]:
    """The text, cut before each boundary. Every pattern of these formats opens with a newline."""
    # Only the first stretch gets the newline that it lacks, as the text may be very large.
    start, opening = 0, "\n"
    if boundary.match(f"\n{text[:MAX_ABSTRACT_CHARACTERS]}"):
        yield ""
    for found in boundary.finditer(text):
        yield opening + text[start : found.start()]
        start, opening = found.start(), ""
    yield opening + text[start:]


def fields(stretch: str, tag: re.Pattern[str]) -> Record:
    """Each tag's values. A line with no tag continues the value above it."""
    record: Record = defaultdict(list)
    parts = tag.split(stretch)
    for name, value in zip(parts[1::2], parts[2::2], strict=True):
        record[name].append(value)
    return record


def pick(record: Record, tags: Mapping[str, str]) -> Record:
    """Each field's values, given its tags in order of preference."""
    return {
        field: [value for name in names.split() for value in record.get(name, ())]
        for field, names in tags.items()
    }


def abstract_of(values: list[str]) -> str:
    """One abstract from a repeated tag, which holds further sections, a copy or a translation."""
    return "\n".join(english_parts(list(dict.fromkeys(map(unwrap, values)))))


def cut_short(number: int, lacking: str) -> EbmsumError:
    """The error for a record that does not end as its format demands."""
    return EbmsumError(f"record {number} is cut short: it has no {lacking}. Export the file again.")
