"""What the report is made of. In a title, note or paragraph, backticks mark a name as code."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

_LINE = 40


@dataclass(frozen=True)
class Number:
    """A figure, with its 95% interval if it has one. `form` is a format string for showing it."""

    value: float
    form: str = "{:.3f}"
    interval: tuple[float, float] | None = None
    strong: bool = False

    @property
    def text(self) -> str:
        return self.form.format(self.value)

    @property
    def range(self) -> str:
        return " to ".join(map(self.form.format, self.interval or ()))


@dataclass(frozen=True)
class Marked:
    """A name, with a caution that must stand beside it."""

    text: str
    mark: str


Cell = str | Number | Marked | None


@dataclass(frozen=True, kw_only=True)
class Block:
    """One with a `split` is shown only while that split is chosen."""

    split: str = ""

    @property
    def kind(self) -> str:
        """The template's macro that shows it."""
        return type(self).__name__.lower()


@dataclass(frozen=True)
class Table(Block):
    """The one source of a table's HTML, TSV and LaTeX. None is a cell with no value."""

    name: str
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    caution: str = ""
    folded: bool = False

    @property
    def numeric(self) -> list[bool]:
        """For each column, whether it holds figures."""
        return [
            not any(isinstance(row[at], str | Marked) for row in self.rows)
            for at in range(len(self.columns))
        ]

    @property
    def wrapped(self) -> list[bool]:
        """For each column, whether it holds text too long for one line."""
        return [
            any(isinstance(cell := row[at], str) and len(cell) > _LINE for row in self.rows)
            for at in range(len(self.columns))
        ]


@dataclass(frozen=True)
class Picture:
    """An SVG document, and what it shows in words."""

    svg: str
    description: str


@dataclass(frozen=True)
class Figure(Block):
    """Pictures side by side, with any lines of text that they were drawn from."""

    title: str
    pictures: Sequence[Picture]
    note: str = ""
    caution: str = ""
    lines: Sequence[tuple[str, str | Marked]] = ()


@dataclass(frozen=True)
class Headline(Block):
    """A few figures in large type, each with a label above it and a remark below."""

    title: str
    figures: Sequence[tuple[str, Number, str]]


@dataclass(frozen=True)
class Paragraph(Block):
    text: str


@dataclass(frozen=True)
class Heading(Block):
    text: str


@dataclass(frozen=True)
class Browser(Block):
    """The searchable view. Each question is JSON, made only as the page is written."""

    systems: Sequence[tuple[str, str]]
    """Each one's name and caution."""
    questions: Iterable[bytes]
    caution: str = ""


@dataclass(frozen=True)
class Section:
    """A part of the page that the menu links to."""

    id: str
    title: str
    blocks: Sequence[Block]


def count(value: int) -> Number:
    """A whole number."""
    return Number(value, "{:,}")
