"""sumy's LexRank, the peer in every ratio.

It has sumy's English stemmer and stop words and one paragraph per abstract, without headings.
sumy's own tokenizer needs NLTK's data, so sentences come from an untrained Punkt.
"""

from collections.abc import Iterator

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer
from sumy.models import dom
from sumy.nlp.stemmers import Stemmer
from sumy.summarizers.lex_rank import LexRankSummarizer
from sumy.utils import get_stop_words

from ebmsum.config import Config
from ebmsum.documents.document import Document
from ebmsum.systems.budget import within_budget
from ebmsum.systems.lexrank import WORD
from ebmsum.systems.summariser import (
    Answer,
    AnswerSentence,
    Files,
    Item,
    Source,
    Summariser,
    answer_with,
)
from ebmsum.text.sections import sections

_ABBREVIATIONS = ("e.g", "i.e", "vs", "al", "approx")


class _Tokenizer:
    def __init__(self) -> None:
        parameters = PunktParameters()
        parameters.abbrev_types = set(_ABBREVIATIONS)
        self._punkt = PunktSentenceTokenizer(parameters)

    def to_sentences(self, document: Document) -> Iterator[str]:
        for _, start, end in sections(document.abstract):
            yield from self._punkt.tokenize(document.abstract[start:end].strip())

    def to_words(self, sentence: str) -> list[str]:
        return WORD.findall(sentence)


def load(config: Config, files: Files) -> Summariser:
    """sumy's `LexRankSummarizer` as a system."""
    tokenizer = _Tokenizer()
    lexrank = LexRankSummarizer(Stemmer("english"))
    lexrank.stop_words = get_stop_words("english")

    def summarise(item: Item) -> Answer:
        abstracts = [
            [dom.Sentence(text, tokenizer) for text in tokenizer.to_sentences(document)]
            for document in item.documents
        ]
        cited = {
            id(sentence): document.id
            for document, abstract in zip(item.documents, abstracts, strict=True)
            for sentence in abstract
        }
        chosen = lexrank(
            dom.ObjectDocumentModel(map(dom.Paragraph, abstracts)),
            lambda ranked: within_budget(
                ranked, lambda rated: str(rated.sentence), item, config["budget"]
            ),
        )
        return answer_with(
            item, (AnswerSentence(str(one), (Source(cited[id(one)], str(one)),)) for one in chosen)
        )

    return summarise
