"""An answer for the terminal."""

import textwrap
from collections.abc import Iterator

from ebmsum.presentation.escaping import one_line
from ebmsum.presentation.view import DECLINED, NOTICE, View, condensed, verdict

_SHOWN_OF_MANY = 5

Line = tuple[str, str]
"""What opens a line, and the text that hangs from it."""


def as_text(view: View, width: int | None = None) -> str:
    """Plain text, wrapped if a `width` is given."""
    blocks = (
        [("", view.answer.question)],
        _statements(view),
        (("Note: ", note) for note in view.answer.notes),
        _evidence(view),
        _skipped(view),
        _candidates(view),
        [("", line) for line in (view.search_line, NOTICE) if line],
    )
    texts = ("\n".join(_wrapped(line, width) for line in block) for block in blocks)
    return "\n\n".join(filter(None, texts)) + "\n"


def _wrapped(line: Line, width: int | None) -> str:
    opening, text = line[0], one_line(line[1])
    if width is None:
        return opening + text
    return textwrap.fill(
        text,
        width,
        initial_indent=opening,
        subsequent_indent=" " * len(opening),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _statements(view: View) -> Iterator[Line]:
    if not view.statements:
        yield "", DECLINED
    for one in view.statements:
        label, strength = one.label and f"{one.label}:", one.strength and f"({one.strength})"
        citations = "".join(f"[{number}]" for number in one.citations)
        yield "- ", f"{label} {one.sentence.text} {citations} {strength}"


def _evidence(view: View) -> Iterator[Line]:
    if view.evidence:
        yield "", "Evidence"
    for one in view.evidence:
        opening = f"[{one.number}] "
        indent = " " * len(opening)
        yield opening, one.title
        yield indent, f"{one.name}; {one.details}"
        yield from ((indent, f"Caution: {flag}") for flag in one.study.flags)
        yield from ((indent, f'Source sentence: "{quote}"') for quote in one.originals)


def _skipped(view: View) -> Iterator[Line]:
    for reason, records in view.skipped.items():
        yield "", f"Skipped, {reason} ({len(records):,})"
        shown = records[:_SHOWN_OF_MANY] if condensed(reason, records) else records
        for id, title in shown:
            yield "- ", f"{id}: {title}" if title else id
        if len(shown) < len(records):
            yield "  ", f"and {len(records) - len(shown):,} more, which other formats list"


def _candidates(view: View) -> Iterator[Line]:
    if view.answer.candidates:
        yield "", "Candidates"
    for candidate in view.answer.candidates:
        yield "- ", f"{candidate.document}: {candidate.text}"
        yield "  ", verdict(candidate)
