"""The answer that an item's compressed clusters make."""

from collections.abc import Sequence
from statistics import fmean

from ebmsum.compression.statements import Compression, Standing, Statement
from ebmsum.config import Settings
from ebmsum.similarity.ranking import Ranked
from ebmsum.systems.budget import within_budget
from ebmsum.systems.summariser import Answer, Item, answer_with


def assemble(
    item: Item,
    compressions: Sequence[Compression],
    ranking: Sequence[Ranked],
    budget: Settings,
    guarded: bool,
) -> Answer:
    """The compressions most similar to the question, then the best source sentences not yet used.

    A compression is as similar to the question as the sentences that it cites are on average.
    A guarded answer puts findings first, and has aims or methods only if there is nothing else.
    """
    similarity = {ranked.sentence: ranked.question_similarity for ranked in ranking}
    statements = [one.guarded if guarded else one.paper for one in compressions]
    statements.sort(key=lambda statement: -fmean(similarity[at] for at in statement.cited))
    used = {at for statement in statements for at in statement.cited}
    whole = {member.cited[0]: member for one in compressions for member in one.members}
    statements += [whole[at] for at in similarity if at not in used]
    if guarded:
        statements.sort(key=lambda statement: statement.standing)
        statements = [one for one in statements if one.standing < Standing.NO_ANSWER] or statements
    distinct: dict[str, Statement] = {}
    for statement in statements:
        distinct.setdefault(statement.sentence.text, statement)
    chosen = within_budget(distinct, str, item, budget)
    return answer_with(item, (distinct[text].sentence for text in chosen))
