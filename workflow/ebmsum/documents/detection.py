"""The choice of a reader by a file's content. Its library is imported only when needed."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO

from ebmsum.documents.content import EXPORT_ADVICE, chunks, decode, refuse_binary, whole
from ebmsum.documents.document import Document
from ebmsum.documents.formats import (
    abstract_text,
    embase_rows,
    endnote_tagged,
    json_lines,
    medline,
    numbered_text,
    plain_text,
    pmid_list,
    ris,
    sheets,
    table,
    web_of_science,
)
from ebmsum.errors import EbmsumError

_HEAD = 100_000
_XML = re.compile(
    rb"(?:\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*<(?!(?:[biup]|em|h\d|img|script)[ >])[?!A-Za-z]"
)
_XML_ROOT = re.compile(rb"<!--.*?(?:-->|\Z)|<!ENTITY[^>]*|<(?:\w+:)?([A-Za-z][\w.-]*)", re.DOTALL)
_TYPESET_TAG = re.compile(r"(\n[A-Z][A-Z0-9](?:  |[A-Z] |[A-Z]{2}))[–—]")
_BIBTEX = re.compile(r"\n[ \t]*@[A-Za-z]+[ \t]*[{(]")
_TAGGED = (
    (re.compile(r"\nPMID ?- ?\d"), medline.parse),
    (re.compile(r"\n[ \t]*TY[ \t]+-(?:\s|[A-Z]{3})"), ris.parse),
    (re.compile(r"\nPT [A-Z]\w* *\n[A-Z][A-Z0-9] "), web_of_science.parse),
    (re.compile(r"\n%0 \w"), endnote_tagged.parse),
)


def parse(file: BinaryIO) -> Iterator[Document]:
    """The records of a file."""
    pieces = chunks(file)
    head = next(pieces, b"")
    # Without its zero bytes, the markup of UTF-16 reads as ASCII.
    markup = head.replace(b"\0", b"")
    if _XML.match(markup):
        return _from_xml(markup, chain([head.lstrip()], pieces))
    if head.startswith(sheets.ZIP):
        workbook = whole(chain([head], pieces))
        return table.parse(sheets.workbook_rows(workbook, table.is_header, table.COLUMNS))
    refuse_binary(head)
    return _from_text(decode(whole(chain([head], pieces))))


def _from_xml(head: bytes, pieces: Iterator[bytes]) -> Iterator[Document]:
    from ebmsum.documents.formats import endnote_xml, jats, pubmed_xml

    root = next(filter(None, _XML_ROOT.findall(head)), b"").decode()
    match root.lower():
        case "pubmedarticleset" | "pubmedbookarticleset" | "pubmedarticle" | "pubmedbookarticle":
            return pubmed_xml.parse(pieces)
        case "medlinecitationset" | "medlinecitation":
            return pubmed_xml.parse(pieces, bare_citations=True)
        case "efetchresult" | "":
            # An error reply, or a file that ends before its root: the reader says which.
            return pubmed_xml.parse(pieces)
        case "article" | "pmc-articleset" | "articles" | "oai-pmh":
            return jats.parse(pieces)
        case "xml" | "records":
            return endnote_xml.parse(pieces)
        case "html":
            raise EbmsumError(f"this is a web page, not an export. {EXPORT_ADVICE}")
    raise EbmsumError(f"XML of an unknown kind, <{root[:50]}>. {EXPORT_ADVICE}")


def _from_text(text: str) -> Iterator[Document]:
    if text.startswith("```"):
        text = text.partition("\n")[2].rstrip().removesuffix("```")
    if json_lines.START.match(text):
        return json_lines.parse(text)
    # A web page or a word processor leaves these in the tags of a record that was copied from it.
    text = _TYPESET_TAG.sub(r"\1-", text.replace("\xa0", " "))
    head = f"\n{text[:_HEAD]}"
    # A quoted cell may hold another format's lines, so the earliest sign wins.
    signs = [(found.start(), read) for sign, read in _TAGGED if (found := sign.search(head))]
    if found := _BIBTEX.search(head):
        signs.append((found.start(), _from_bibtex))
    if found := embase_rows.START.search(head):
        signs.append((found.start(), embase_rows.parse))
    first, read = min(signs, key=lambda sign: sign[0], default=(_HEAD, None))
    if header := sheets.find_header(text[:first], table.is_header):
        return table.parse(sheets.text_rows(text, *header))
    if read:
        return read(text)
    if numbered_text.START.search(head):
        return numbered_text.parse(text)
    if pmid_list.BARE.match(text.lstrip()) or pmid_list.SUMMARY.match(head):
        return pmid_list.parse(text)
    if abstract_text.recognises(head.lstrip()):
        return abstract_text.parse(text)
    return plain_text.parse(text)


def _from_bibtex(text: str) -> Iterator[Document]:
    from ebmsum.documents.formats import bibtex

    return bibtex.parse(text)
