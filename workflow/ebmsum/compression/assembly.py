"""The answer that an item's compressed clusters make."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from ebmsum.compression.standing import standings
from ebmsum.compression.statements import Compression, Standing, Statement
from ebmsum.config import Settings
from ebmsum.similarity.ranking import Ranked
from ebmsum.systems.budget import within_budget
from ebmsum.systems.summariser import Answer, AnswerSentence, Item, answer_with, quoted
from ebmsum.text.sentences import split_document


def assemble(
    item: Item,
    compressions: Sequence[Compression],
    ranking: Sequence[Ranked],
    budget: Settings,
    guarded: bool,
) -> Answer:
    """The compressions most similar to the question, then the best source sentences not yet used.

    A compression is as similar to the question as the sentences that it cites are on average.
    """
    similarity = {ranked.sentence: ranked.question_similarity for ranked in ranking}
    statements = [one.guarded if guarded else one.paper for one in compressions]
    statements.sort(key=lambda statement: -fmean(similarity[at] for at in statement.cited))
    used = {at for statement in statements for at in statement.cited}
    whole = {member.cited[0]: member for one in compressions for member in one.members}
    statements += [whole[at] for at in similarity if at not in used]
    sentences = _findings(item, statements) if guarded else []
    distinct: dict[str, AnswerSentence] = {}
    for sentence in sentences or (statement.sentence for statement in statements):
        distinct.setdefault(sentence.text, sentence)
    return answer_with(item, map(distinct.__getitem__, within_budget(distinct, str, item, budget)))


def _findings(item: Item, statements: Sequence[Statement]) -> list[AnswerSentence]:
    """Conclusions, then results, then details; no aims and no methods."""
    ordered = sorted(statements, key=lambda statement: statement.standing)
    return [
        *(one.sentence for one in ordered if one.standing < Standing.DETAIL),
        *_filtered_conclusions(item, statements),
        *(one.sentence for one in ordered if one.standing == Standing.DETAIL),
    ]


def _filtered_conclusions(item: Item, statements: Sequence[Statement]) -> Iterator[AnswerSentence]:
    """Conclusions that δ dropped from documents of which it kept other sentences."""
    kept = dict.fromkeys(source for one in statements for source in one.sentence.sources)
    documents = {document.id: document for document in item.documents}
    for id in dict.fromkeys(source.id for source in kept):
        sentences = split_document(documents[id])
        for sentence, standing in zip(map(quoted, sentences), standings(sentences), strict=True):
            if standing == Standing.CONCLUSION and sentence.sources[0] not in kept:
                yield sentence
