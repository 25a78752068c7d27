"""XML as a stream of records, with no DTD loaded and no entity expanded."""

from collections.abc import Collection, Iterable, Iterator
from html.entities import html5

from lxml import etree

from ebmsum.documents.abstracts import one_line
from ebmsum.documents.content import MAX_RECORD_BYTES, MEGABYTE
from ebmsum.errors import EbmsumError

Element = etree._Element

_BLOCKS = {"p", "list-item", "break", "td", "th"}
# The second spelling of a formula, and the marks of footnotes.
_SILENT = {"annotation", "tex-math", "object-id", "fn"}


def elements(pieces: Iterable[bytes], tags: Collection[str]) -> Iterator[Element]:
    """Each element with one of the tags, complete. It is emptied when the next is asked for.

    libxml2 itself refuses more than 256 levels of nesting.
    """
    parser = etree.XMLPullParser(
        tag=tags,
        load_dtd=False,
        resolve_entities=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
    )
    pending = 0
    try:
        for piece in pieces:
            parser.feed(piece)
            pending += len(piece)
            for _, element in parser.read_events():
                assert isinstance(element, Element)
                yield element
                pending = 0
                element.clear()
            if pending > MAX_RECORD_BYTES:
                raise EbmsumError(
                    f"a record is larger than the limit of {MAX_RECORD_BYTES // MEGABYTE} MB. "
                    "Export it without its full text."
                )
        parser.close()
    except etree.XMLSyntaxError as error:
        raise EbmsumError(_explain(error)) from None


def _explain(error: etree.XMLSyntaxError) -> str:
    cause = str(error.msg)
    if "depth" in cause:
        return "the XML is nested deeper than the limit of 256 levels. Export it again."
    if "amplification" in cause or "entity reference loop" in cause:
        return "the XML defines entities, which are never expanded. Write their text out."
    return f"the XML is malformed or cut short ({cause[:200]}). Export it again."


def text_of(element: Element | None) -> str:
    """All the text in an element, on one line."""
    if element is None:
        return ""
    return one_line(_inner_text(element) if len(element) else element.text or "")


def _inner_text(element: Element) -> str:
    text = element.text or ""
    for child in element:
        if isinstance(child, etree._Entity):
            text += _character(child)
        elif (tag := child.tag.rpartition("}")[2]) in _BLOCKS:
            text += f" {_inner_text(child)} "
        elif tag not in _SILENT:
            inner = _inner_text(child)
            # Without a mark, 10<sup>9</sup> would read as 109.
            if tag == "sup" and text[-1:].isdigit() and inner.lstrip("-−–+")[:1].isdigit():
                text += "^"
            text += inner
        text += child.tail or ""
    return text


def _character(entity: etree._Entity) -> str:
    """A standard character such as `&nbsp;`, which the unloaded DTD would have defined."""
    name = (entity.text or "").removeprefix("&")
    if name not in html5:
        raise EbmsumError(
            f"line {entity.sourceline}: the entity &{name} is never loaded. Write its text out."
        )
    return html5[name]
