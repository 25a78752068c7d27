"""The paper's system at each value of μ and of η (ShafieiBavani et al. 2016, Figure 2)."""

from collections.abc import Iterable, Iterator

from ebmsum.compression.assembly import assemble
from ebmsum.compression.clusters import compression, whole_sentences
from ebmsum.compression.fusion import candidates, cluster_graph
from ebmsum.compression.pos_lm import LanguageModel
from ebmsum.compression.reranking import Candidate
from ebmsum.config import Config
from ebmsum.documents.question import Question
from ebmsum.evaluation.scoring import score
from ebmsum.evaluation.tasks import answerable, examples
from ebmsum.knowledge.wordnet import WordNet
from ebmsum.pipeline.grading import Graded
from ebmsum.similarity.clustering import cluster
from ebmsum.similarity.matrices import Overlaps, mix
from ebmsum.similarity.ranking import rank
from ebmsum.text.analysis import TaggedItem

VALUES = tuple(step / 10 for step in range(11))


def sweep(
    questions: Iterable[Question],
    tagged: Iterable[TaggedItem],
    overlaps: Iterable[Overlaps],
    wordnet: WordNet,
    model: LanguageModel,
    config: Config,
) -> Iterator[Graded]:
    """Scores on task `question` of the systems `mu=0.0` to `eta=1.0`, varied one at a time."""
    settings = config["compression"]
    points = {
        **{f"mu={mu}": (mu, settings["eta"]) for mu in VALUES},
        **{f"eta={eta}": (config["similarity"]["mu"], eta) for eta in VALUES},
    }
    asked = (one for question in questions for one in examples(question, "question"))
    for example, item, both in zip(filter(answerable, asked), tagged, overlaps, strict=True):
        whole = whole_sentences(item)
        # Many clusters recur from one point to the next, and their paths do not depend on η.
        paths: dict[tuple[int, ...], list[Candidate]] = {}
        for name, (mu, eta) in points.items():
            matrix = mix(both, {"mu": mu})
            ranking = rank(matrix, config["ranking"])
            compressions = []
            for members in map(tuple, cluster(matrix, ranking, config["clustering"])):
                if members not in paths:
                    graph = cluster_graph(
                        [item.tokens[at + 1] for at in members], wordnet, settings
                    )
                    paths[members] = candidates(graph, model, settings)
                compressions.append(compression([whole[at] for at in members], paths[members], eta))
            answer = assemble(example.item, compressions, ranking, config["budget"], guarded=False)
            yield Graded("question", name, score(example, answer))
