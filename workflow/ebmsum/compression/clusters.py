"""Compressing each of an item's clusters to one sentence."""

from collections.abc import Iterable, Sequence

from ebmsum.compression.faithfulness import backers
from ebmsum.compression.fusion import candidates, cluster_graph
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.reranking import Candidate, choose, reranked
from ebmsum.compression.standing import standings
from ebmsum.compression.statements import Compression, Statement
from ebmsum.config import Settings
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.systems.summariser import AnswerSentence, quoted
from ebmsum.text.analysis import TaggedItem


def compress(
    tagged: TaggedItem,
    clusters: Iterable[Sequence[int]],
    wordnet: WordNet,
    model: LanguageModel,
    settings: Settings,
) -> tuple[Compression, ...]:
    """One record a cluster. A cluster lists places in `tagged.sentences`, best first."""
    whole = whole_sentences(tagged)
    compressions = []
    for cluster in clusters:
        paths = []
        if settings["enabled"]:
            graph = cluster_graph([tagged.tokens[at + 1] for at in cluster], wordnet, settings)
            paths = candidates(graph, model, settings)
        compressions.append(compression([whole[at] for at in cluster], paths, settings["eta"]))
    return tuple(compressions)


def whole_sentences(tagged: TaggedItem) -> list[Statement]:
    """Each source sentence as it is."""
    pairs = zip(tagged.sentences, standings(tagged.sentences), strict=True)
    return [Statement(quoted(one), (at,), standing) for at, (one, standing) in enumerate(pairs)]


def compression(
    members: Sequence[Statement], paths: Sequence[Candidate], eta: float
) -> Compression:
    """The two choices among a cluster's paths; with no path to choose, its best sentence."""
    best = choose(paths, eta)
    paper = _fused(best.text, [members[at] for at in best.sources]) if best else members[0]
    return Compression(tuple(members), paper, _guarded(members, reranked(paths, eta)))


def _guarded(members: Sequence[Statement], paths: Iterable[Candidate]) -> Statement:
    """The first path that the cluster's findings back, else the best finding whole."""
    fallback = min(members, key=lambda member: member.standing)
    for path in paths:
        cited = [members[at] for at in path.sources if members[at].standing == fallback.standing]
        # A sentence that only lent the path an edge does not support it, and is not cited.
        if cited and (backing := backers(path.text, [member.sentence.text for member in cited])):
            return _fused(path.text, [cited[at] for at in backing])
    return fallback


def _fused(text: str, members: Sequence[Statement]) -> Statement:
    sources = tuple(source for member in members for source in member.sentence.sources)
    cited = tuple(at for member in members for at in member.cited)
    return Statement(AnswerSentence(text, sources), cited, max(one.standing for one in members))
