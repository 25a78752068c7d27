"""Real MetaMap or MetaMapLite in place of our mapper: sentences out, concepts back in."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from ebmsum.config import Settings
from ebmsum.errors import EbmsumError
from ebmsum.knowledge.mention import Mention, generic_types
from ebmsum.knowledge.metamap_output import read_output
from ebmsum.knowledge.variants import to_ascii
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import Tokens, joined

_ID = re.compile(r"S[0-9a-f]{16}")
# The bar and the double quote delimit MMI's fields.
_SIGNS = str.maketrans(
    {"≤": "<=", "≥": ">=", "±": "+/-", "×": "x", "·": ".", "|": " "}
    | dict.fromkeys('‘’“”"', "'")
    | dict.fromkeys("‐‑–—−", "-")
)
# A sentence without a concept leaves no trace in the output, but so many in a row do not occur.
_SILENT_SENTENCES = 3


def export_sentences(items: Iterable[TaggedItem], out: Path) -> None:
    """Write each distinct question and sentence as `id|text`, in ASCII and in order of id."""
    texts = {_exported(tokens) for item in items for tokens in item.tokens} - {""}
    lines = sorted(f"{_identifier(text)}|{text}\n" for text in texts)
    out.write_bytes("".join(lines).encode("ascii"))


class MetaMapOutput:
    """The concepts that MetaMap or MetaMapLite found in exported sentences, from a file or folder.

    Generic types are dropped. `min_score` is not applied: MMI ranks by aboutness, not by fit.
    """

    def __init__(self, path: Path, settings: Settings) -> None:
        self._path = path
        self._generic = generic_types(settings)
        self._mentions: dict[str, list[Mention]] = {}
        visible = (file for file in path.rglob("[!.]*") if file.is_file())
        for file in sorted(visible) if path.is_dir() else [path]:
            found = defaultdict(list)
            for identifier, mention in read_output(file):
                if ours := _ID.match(identifier):
                    found[ours[0]].append(mention)
            # The same run may lie there in two formats.
            self._mentions.update(found)
        if not self._mentions:
            raise EbmsumError(
                f"{path}: no MMI or JSON record here has the id of an exported sentence. Run "
                "MetaMap with --sldiID, or MetaMapLite with --inputformat=sldiwi, on the export."
            )

    def map_item(self, tagged: TaggedItem) -> list[list[Mention]]:
        """The mentions in the question, then in each sentence, in the order of the text."""
        texts = [_exported(tokens) for tokens in tagged.tokens]
        found = [self._mentions.get(_identifier(text), []) for text in texts]
        pairs = zip(tagged.sentences, found[1:], strict=True)
        for document, group in groupby(pairs, lambda pair: pair[0].document):
            sentences = [mentions for _, mentions in group]
            if not any(sentences) and (len(sentences) >= _SILENT_SENTENCES or not any(found)):
                raise EbmsumError(
                    f"{self._path}: nothing for document {document} of item {tagged.id}, so this "
                    "output is cut short or for other sentences. Export them and map them again."
                )
        return [self._kept(mentions, text) for mentions, text in zip(found, texts, strict=True)]

    def _kept(self, mentions: Iterable[Mention], text: str) -> list[Mention]:
        kept = (one for one in mentions if not (one.types and self._generic.issuperset(one.types)))
        return sorted(kept, key=lambda one: (text.lower().find(one.text.lower()), one.concept))


def _exported(tokens: Tokens) -> str:
    plain = to_ascii(joined(tokens).translate(_SIGNS))
    return " ".join(re.sub(r"[^ -~]", " ", plain).split())


def _identifier(text: str) -> str:
    return "S" + hashlib.sha256(text.encode()).hexdigest()[:16]
