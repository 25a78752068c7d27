"""Compressing each of an item's clusters to one sentence."""

from collections.abc import Iterable, Sequence

from ebmsum.compression.faithfulness import backers
from ebmsum.compression.fusion import candidates, cluster_graph
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.reranking import Candidate, choose, reranked
from ebmsum.compression.statements import Compression, Statement
from ebmsum.config import Settings
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.systems.summariser import AnswerSentence, Source, quoted
from ebmsum.text.analysis import TaggedItem
from ebmsum.text.tagging import joined


def compress(
    tagged: TaggedItem,
    clusters: Iterable[Sequence[int]],
    wordnet: WordNet,
    model: LanguageModel,
    settings: Settings,
) -> tuple[Compression, ...]:
    """One record a cluster. A cluster lists places in `tagged.sentences`, best first."""
    compressions = []
    for cluster in clusters:
        paths = []
        if settings["enabled"]:
            graph = cluster_graph([tagged.tokens[at + 1] for at in cluster], wordnet, settings)
            paths = candidates(graph, model, settings)
        compressions.append(compression(tagged, cluster, paths, settings["eta"]))
    return tuple(compressions)


def compression(
    tagged: TaggedItem, cluster: Sequence[int], paths: Sequence[Candidate], eta: float
) -> Compression:
    """The two choices among a cluster's paths; with no path to choose, its best sentence."""
    members = tuple(Statement(quoted(tagged.sentences[at]), (at,)) for at in cluster)
    paper = guarded = members[0]
    if best := choose(paths, eta):
        paper = _statement(tagged, best.text, [cluster[at] for at in best.sources])
    for path in reranked(paths, eta):
        cited = [cluster[at] for at in path.sources]
        # A sentence that only lent the path an edge does not support it, and is not cited.
        if backing := backers(path.text, [joined(tagged.tokens[at + 1]) for at in cited]):
            guarded = _statement(tagged, path.text, [cited[at] for at in backing])
            break
    return Compression(members, paper, guarded)


def _statement(tagged: TaggedItem, text: str, cited: Sequence[int]) -> Statement:
    sentences = (tagged.sentences[at] for at in cited)
    sources = tuple(Source(sentence.document, sentence.text) for sentence in sentences)
    return Statement(AnswerSentence(text, sources), tuple(cited))
