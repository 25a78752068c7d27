from ebmsum.pipeline.variants import DEFAULT


rule read_questions:
    """Read one shard's questions, and list each task's items without their references."""
    output:
        questions="results/{dataset}/questions/{variant}/{shard}.jsonl",
        question="results/{dataset}/question/stages/{variant}/items/{shard}.jsonl",
        snip="results/{dataset}/snip/stages/{variant}/items/{shard}.jsonl",
        abstract="results/{dataset}/abstract/stages/{variant}/items/{shard}.jsonl",
    log:
        "logs/read_questions/{dataset}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        source=plan.shard_source(),
        settings=settings("source"),
        key=cache_key("read_questions"),
    script:
        "../scripts/read_questions.py"


ITEMS = made_by(rules.read_questions, "{task}")
QUESTIONS = made_by(rules.read_questions, "questions", variant=DEFAULT)


rule count_dataset:
    """Count the dataset's questions and abstracts, and those that are missing."""
    input:
        questions=plan.shards(QUESTIONS),
    output:
        "results/{dataset}/counts.json",
    log:
        "logs/count_dataset/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        key=cache_key("count_dataset"),
    script:
        "../scripts/count_dataset.py"


rule tag_sentences:
    """Split the abstracts into sentences, expand abbreviations and tag every word."""
    input:
        asked=ITEMS,
        tagger=made_by(rules.fetch_tagger),
    output:
        "results/{dataset}/{task}/stages/{variant}/tagged/{shard}.jsonl",
    log:
        "logs/tag_sentences/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=30,
    params:
        key=cache_key("tag_sentences"),
    script:
        "../scripts/tag_sentences.py"


rule export_for_metamap:
    """On request: every dataset's sentences, in the form that MetaMap and MetaMapLite read."""
    input:
        tagged=plan.everywhere(made_by(rules.tag_sentences)),
    output:
        "results/metamap/sentences.txt",
    log:
        "logs/export_for_metamap.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        key=cache_key("export_for_metamap"),
    script:
        "../scripts/export_for_metamap.py"


rule map_concepts:
    """Find the terminology's concepts in each sentence, or take MetaMap's."""
    input:
        tagged=made_by(rules.tag_sentences),
        concepts=either("metamap", None, made_by(rules.build_concept_index)),
    output:
        "results/{dataset}/{task}/stages/{variant}/concepts/{shard}.jsonl",
    log:
        "logs/map_concepts/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        settings=settings("concepts", "metamap"),
        key=cache_key("map_concepts"),
    script:
        "../scripts/map_concepts.py"
