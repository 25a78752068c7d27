from ebmsum.records import read_records, write_records
from ebmsum.similarity.ranking import Ranked
from ebmsum.text.analysis import TaggedItem


def by_abstract(item: TaggedItem, ranking: list[Ranked]) -> list[list[int]]:
    clusters: dict[str, list[int]] = {}
    for ranked in ranking:
        clusters.setdefault(item.sentences[ranked.sentence].document, []).append(ranked.sentence)
    return list(clusters.values())


items = read_records(snakemake.input.tagged, TaggedItem)
rankings = read_records(snakemake.input.ranking, list[Ranked])
write_records(snakemake.output[0], map(by_abstract, items, rankings, strict=True))
