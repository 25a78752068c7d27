"""An item's question and sentences, with abbreviations expanded and every token tagged."""

from dataclasses import dataclass

from ebmsum.systems.summariser import Item
from ebmsum.text.sentences import Sentence, split_document
from ebmsum.text.tagging import Tagger, Tokens


@dataclass(frozen=True)
class TaggedItem:
    """`tokens[0]` is the question and `tokens[i + 1]` is `sentences[i]`.

    Concepts, signatures and similarities keep that order: the question first.
    """

    id: str
    sentences: tuple[Sentence, ...]
    tokens: tuple[Tokens, ...]


def tag_item(item: Item, tagger: Tagger) -> TaggedItem:
    """Split, expand and tag (ShafieiBavani et al. 2016, section 3)."""
    sentences = [sentence for document in item.documents for sentence in split_document(document)]
    texts = [item.question, *(sentence.text for sentence in sentences)]
    return TaggedItem(item.id, tuple(sentences), tuple(tagger.tag(texts)))
