from ebmsum.pipeline.items import read_items
from ebmsum.records import write_records
from ebmsum.systems.summariser import Answer, Item, answer_with, quoted
from ebmsum.text.sentences import split_documents


def longest(item: Item) -> Answer:
    sentences = sorted(split_documents(item.documents), key=lambda one: -len(one.text))
    return answer_with(item, map(quoted, sentences[:3]))


write_records(snakemake.output[0], map(longest, read_items(snakemake.input.asked)))
