"""Abstracts as exporters write them, reduced to the authors' text with one section a line."""

import html
import re
import unicodedata
from itertools import dropwhile

from ebmsum.documents.content import check_length
from ebmsum.text.sections import category, sections

_PLACEHOLDER = re.compile(
    r"(?i)\W*(?:no abstract(?: is)?(?: available| provided| found)?(?: for this article)?"
    r"|abstract(?: is)? (?:not (?:available|provided)|unavailable)|not available"
    r"|this article (?:has no|does not have an) abstract|n/?a|nan|none|null|unknown)?\W*"
)
_TRUNCATED = re.compile(r"\(ABSTRACT TRUNCATED(?: AT \d+ WORDS)?\)")
_NO_LABEL = re.compile(r"\n(?:(?:UNLABELL?ED|UNASSIGNED|ABSTRACT|Abstract) ?: *|Abstract\n)")
# "©" straight after a word marks the name of a questionnaire; after a sentence it opens a notice.
_COPYRIGHT = re.compile(
    r"(?:^|(?<=[.!?])|(?<=[)\]\"”])(?!© ?[a-z(,.]))\s?(?:"
    r"(?:(?:Crown )?Copyright:? ?)?[©Ⓒ]"
    r"|(?:Crown )?(?i:copyright:? ?(?:\(c\)|(?:19|20)\d\d\b))"
    r"|\([Cc]\) ?(?:(?:19|20)\d\d [A-Z]|The Author|RSNA)"
    r"|\((?i:PsycInfo Database Record)"
    r"|This article is protected by copyright|Published by (?:Elsevier|Oxford|John Wiley|Wolters)"
    r"|All rights reserved|\[?(?:ABSTRACT FROM (?:AUTHOR|PUBLISHER))|Copyright of .{1,200} is the p"
    r")",
    re.MULTILINE,
)
_NOTICE_CHARACTERS = 600
_NOTICE_BREAK = re.compile(
    r"(?:(?<=[.)])|(?<=Ltd|Inc|LLC)|(?<=GmbH)|(?<=Authors)) ?(?=[A-Z][a-z]|[A-Z]{4}|A )"
    r"| (?=(?i:background|objectives?|aims?|purpose|introduction):)"
)
_LEGAL = re.compile(
    r"(?i)copyright|all rights|rights and perm|published by|on behalf of|licen[cs]e|open.access"
    r"|creative commons|re-use|permissions|^© ?\d{4},? \w+ et al"
)
_COPYRIGHT_CUES = ("©", "Ⓒ", "opyright", "COPYR", "(c)", "(C)", "Published by", "rights r", "FROM ")
ENGLISH_WORD = re.compile(r"(?i)\b(?:the|of|and|in|to|with|for|was|were|is|are|than|not|we)\b")
_FOREIGN_WORD = re.compile(
    r"\b(?:de|la|el|los|las|del|que|con|en|les|des|une|du|der|die|und|mit|von|com|em|di|il|het|w)\b"
)
_ENTITY = re.compile(r"&(?:[A-Za-z]{2,8}\d{0,2}|#\d{2,6}|#x[\dA-Fa-f]{2,5});")
_HEADING_TAG = re.compile(
    r"<(h[1-6]|(?:jats:)?title)>([^<>]{1,80}?)[:. ]{0,3}</\1>\s*(?:<[\w:]*p>)?"
)
_INLINE_TAG = re.compile(
    r"<((?:jats:)?(?:i|b|u|em|strong|italic|bold|sc|scp|sub|sup|inf))>"
    r"([^<]*(?:<[ \d.=][^<]*)*)</\1>",
    re.IGNORECASE,
)
_BLOCK_TAG = re.compile(r"</?(?:p|(?:jats:)?sec|jats:p)>|<br ?/?>", re.IGNORECASE)
_EXPONENT = re.compile(r"(?<=\d)(?=<(?:jats:)?sup>[-−–+]?\d)", re.IGNORECASE)


def one_line(text: str) -> str:
    """The text with single spaces between its words."""
    # Every white space but the plain space is unprintable, and most values need no splitting.
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())


def plain(text: str) -> str:
    """One line of text, without the typographic tags and character references of exporters.

    Any other markup is the user's own text, and stays.
    """
    return one_line(_without_markup(text))


def tidy_abstract(text: str) -> str:
    """The abstract without copyright lines and markers; empty if it says that there is none."""
    if not text:
        return ""
    text = _TRUNCATED.sub("", _NO_LABEL.sub("\n", f"\n{_without_markup(text).strip()}"))
    text = "\n".join(filter(None, map(one_line, text.split("\n"))))
    if any(map(text.__contains__, _COPYRIGHT_CUES)):
        text = "\n".join(filter(None, map(_without_copyright, text.split("\n"))))
    if len(text) < 80 and _PLACEHOLDER.fullmatch(text):
        return ""
    return "\n".join(
        f"{label.upper()}: {body}" if label else body
        for label, start, end in sections(text)
        if (body := text[start:end].strip())
    )


def english_parts(parts: list[str]) -> list[str]:
    """The parts that are not translations; all of them if none is in English."""
    if len(parts) < 2:
        return parts
    return [part for part in parts if not _is_foreign(part)] or parts


def _is_foreign(text: str) -> bool:
    english = len(ENGLISH_WORD.findall(text))
    other_script = sum(letter > "\u0400" and letter.isalpha() for letter in text)
    return len(_FOREIGN_WORD.findall(text)) > english + 1 or other_script > len(text) / 4


def unwrap(text: str) -> str:
    """Hard-wrapped text with one paragraph or labelled section a line."""
    check_length(text)
    lines: list[list[str]] = [[]]
    for line in map(str.strip, text.split("\n")):
        label, colon, _ = line[:80].partition(":")
        if len(line) < 40 and not colon and _is_heading(line) and _at_sentence_end(lines[-1]):
            lines.append([f"{line}:"])
        elif not line:
            if lines[-1] and not lines[-1][-1].endswith(":"):
                lines.append([])
        elif colon and label.isupper() and len(label) > 4 and _at_sentence_end(lines[-1]):
            lines.append([line])
        else:
            lines[-1].append(line)
    return "\n".join(" ".join(parts) for parts in lines if parts)


def _is_heading(line: str) -> bool:
    words = line.split()
    if not 0 < len(words) < 4 or not line[0].isupper() or not line[-1].isalpha():
        return False
    return line == "Abstract" or bool(category(words[-1]))


def _at_sentence_end(parts: list[str]) -> bool:
    return not parts or parts[-1].endswith((".", "?", "!", ")"))


def _without_markup(text: str) -> str:
    check_length(text)
    if "&" in text:
        text = _ENTITY.sub(lambda found: html.unescape(found[0]), text)
    text = unicodedata.normalize("NFC", text)
    if "<" in text:
        text = _HEADING_TAG.sub(lambda found: f"\n{found[2].upper()}: ", text)
        # Without a mark, 10<sup>9</sup> would read as 109.
        text = _EXPONENT.sub("^", text)
        text = _INLINE_TAG.sub(r"\2", _INLINE_TAG.sub(r"\2", text))
        text = _BLOCK_TAG.sub("\n", text)
    return text


def _without_copyright(line: str) -> str:
    """The line without its copyright notice, which Scopus and Mendeley may put first."""
    notice = _COPYRIGHT.search(line)
    if not notice:
        return line
    before, rest = line[: notice.start()], line[notice.start() :].strip()
    labelled = any(category(label) for label, _, _ in sections(rest))
    if before and len(rest) < _NOTICE_CHARACTERS and not labelled:
        return before.strip()
    after = dropwhile(_is_notice, _NOTICE_BREAK.split(rest))
    return " ".join([before, *after]).strip()


def _is_notice(sentence: str) -> bool:
    """Legal wording, or the names of a holder."""
    words = sentence.split()
    label, colon, _ = sentence.partition(":")
    if colon and category(label) and len(label) < 40 and not _COPYRIGHT.match(sentence):
        return False
    names = sum(not word.islower() for word in words) > len(words) * 0.6
    return names or bool(_LEGAL.search(sentence))
