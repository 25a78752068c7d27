"""An item's question and sentences, with abbreviations expanded and every token tagged."""

from dataclasses import dataclass

from ebmsum.systems.summariser import Item
from ebmsum.text.abbreviations import agreed, definitions, expand
from ebmsum.text.sentences import Sentence, split_document
from ebmsum.text.tagging import Tagger, Tokens


@dataclass(frozen=True)
class TaggedItem:
    """`tokens[0]` is the question and `tokens[i + 1]` is `sentences[i]`.

    Concepts, signatures and similarities keep that order: the question first.
    Sentences are verbatim; only the tokens have their abbreviations expanded.
    """

    id: str
    sentences: tuple[Sentence, ...]
    tokens: tuple[Tokens, ...]


def tag_item(item: Item, tagger: Tagger) -> TaggedItem:
    """Split, expand and tag (ShafieiBavani et al. 2016, section 3).

    A short form that a document does not define takes the meaning on which the others agree.
    """
    own = [definitions(f"{document.title}\n{document.abstract}") for document in item.documents]
    # "OR", "PD" and "bid" have too many uses to be replaced on another document's word.
    shared = {
        short: long for short, long in agreed(own).items() if len(short) > 2 and not short.islower()
    }
    sentences: list[Sentence] = []
    texts = [expand(item.question, shared | definitions(item.question))]
    for document, defined in zip(item.documents, own, strict=True):
        known = shared | defined
        for sentence in split_document(document):
            sentences.append(sentence)
            texts.append(expand(" ".join(sentence.text.split()), known))
    return TaggedItem(item.id, tuple(sentences), tuple(tagger.tag(texts)))
