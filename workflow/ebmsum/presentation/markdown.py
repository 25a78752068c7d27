"""An answer as Markdown."""

from collections.abc import Iterator

from ebmsum.presentation.escaping import markdown_text as plain
from ebmsum.presentation.view import DECLINED, NOTICE, Evidence, Statement, View, verdict


def as_markdown(view: View) -> str:
    """CommonMark in which only our own marks are markup."""
    return "\n\n".join(filter(None, _blocks(view))) + "\n"


def _blocks(view: View) -> Iterator[str]:
    answer = view.answer
    yield f"# {plain(answer.question)}"
    yield "\n".join(map(_statement, view.statements)) or f"**{DECLINED}**"
    yield from (f"**Note:** {plain(note)}" for note in answer.notes)
    if view.evidence:
        yield "## Evidence"
        yield "\n".join(line for one in view.evidence for line in _evidence(one))
    if answer.skipped:
        yield "## Skipped"
    for reason, records in view.skipped.items():
        yield f"### {plain(reason[:1].upper() + reason[1:])} ({len(records):,})"
        yield "\n".join(f"- {plain(f'{id}: {title}' if title else id)}" for id, title in records)
    if answer.candidates:
        yield "## Candidates"
        rows = ((one.document, one.text, verdict(one)) for one in answer.candidates)
        lines = (f"| {' | '.join(map(plain, row))} |" for row in rows)
        yield "\n".join(("| Document | Sentence | Verdict |", "|---|---|---|", *lines))
    yield plain(view.search_line)
    yield f"*{NOTICE}*"


def _statement(one: Statement) -> str:
    parts = (
        one.label and f"**{one.label}:**",
        plain(one.sentence.text),
        "".join(f"[{number}]" for number in one.citations),
        one.strength and f"*({one.strength})*",
    )
    return f"- {' '.join(filter(None, parts))}"


def _evidence(one: Evidence) -> Iterator[str]:
    name = f"[{plain(one.name)}]({one.link})" if one.link else plain(one.name)
    yield f"- **[{one.number}]** {plain(one.title)}"
    yield f"  - {name}; {plain(one.details)}"
    yield from (f"  - **Caution:** {plain(flag)}" for flag in one.study.flags)
    yield from (f'  - Source sentence: "{plain(quote)}"' for quote in one.originals)
