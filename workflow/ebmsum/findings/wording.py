"""Abbreviations defined at their first use in an answer."""

import re
from collections.abc import Container, Mapping

from ebmsum.text.abbreviations import expand


def first_uses(text: str, definitions: Mapping[str, str]) -> list[tuple[int, str]]:
    """Where each short form's first use ends, left to right. Single letters have other uses."""
    uses = []
    for short in definitions:
        start = text.find(short) if len(short) > 1 else -1
        while start >= 0:
            end = start + len(short)
            if not (text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()):
                uses.append((start, -end, short))
                break
            start = text.find(short, end)
    apart: list[tuple[int, str]] = []
    for start, end, short in sorted(uses):
        if not apart or start >= apart[-1][0]:
            apart.append((-end, short))
    return apart


def meaning(short: str, long: str) -> str:
    """What "RCT" and "RCTs" have in common, and "MI" for two different things has not."""
    return f"{short.removesuffix('s')} {''.join(filter(str.isalpha, long.lower()))[:6]}"


def defined(text: str, definitions: Mapping[str, str], known: Container[str] = ()) -> str:
    """`text` with "long form (LF)" at the first use of each short form, `known` meanings aside."""
    uses = first_uses(text, definitions)
    meanings = [meaning(short, definitions[short]) for _, short in uses]
    for index, (end, short) in reversed(list(enumerate(uses))):
        long, before, after = definitions[short], text[:end], text[end:]
        if meanings[index] in known or meanings[index] in meanings[:index]:
            continue
        if _spelt_out(before.removesuffix(short), after, long):
            continue
        text = f"{expand(before, {short: long})} ({short}){after}"
    return text


def _spelt_out(before: str, after: str, long: str) -> bool:
    ending = long.lower().rstrip("s")[-5:]
    return bool(
        (before.endswith(("(", "[")) and ending in before[-12:].lower())
        or re.match(rf" [(\[]{re.escape(long[:5])}", after, re.IGNORECASE)
    )
