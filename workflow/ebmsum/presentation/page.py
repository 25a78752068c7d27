"""An answer as one offline page. Links and a style sheet do the highlighting; it has no script."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import jinja2

from ebmsum.presentation.escaping import visible
from ebmsum.presentation.view import DECLINED, NOTICE, Evidence, View, condensed, verdict


class Stretch(NamedTuple):
    """A piece of an abstract, the statements that quote it, and those that first do so here."""

    text: str
    quoted_by: list[int]
    opens: list[int]


def as_html(view: View) -> str:
    """The page, with `answer.css` inside `answer.html`."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        finalize=lambda value: visible(str(value)),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template("answer.html").render(
        view=view,
        stretches=stretches,
        condensed=condensed,
        verdict=verdict,
        declined=DECLINED,
        notice=NOTICE,
    )


def stretches(cited: Evidence) -> Iterator[Stretch]:
    """The abstract, cut wherever a quote starts or ends."""
    abstract = cited.document.abstract
    spans = sorted(
        (start := abstract.index(quote.text), start + len(quote.text), quote.statement.number)
        for quote in cited.quotes
    )
    cuts = sorted({0, len(abstract), *(place for span in spans for place in span[:2])})
    opened: set[int] = set()
    for left, right in pairwise(cuts):
        numbers = sorted({number for start, end, number in spans if start <= left < end})
        yield Stretch(abstract[left:right], numbers, [n for n in numbers if n not in opened])
        opened.update(numbers)
