from dataclasses import asdict

from ebmsum.downloads import register


rule fetch_wordnet:
    """Download a pinned resource into the user's cache, and keep a receipt."""
    output:
        "results/resources/{variant}/wordnet.receipt.json",
    log:
        "logs/fetch_wordnet/{variant}.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        download=asdict(register()["wordnet"]),
        settings=settings("resources.wordnet"),
        key=cache_key("fetch_wordnet"),
    script:
        "../scripts/fetch_resource.py"


use rule fetch_wordnet as fetch_terminology with:
    output:
        "results/resources/{variant}/terminology.receipt.json",
    log:
        "logs/fetch_terminology/{variant}.log",
    localrule: True
    params:
        download=asdict(register()["terminology"]),
        settings=settings("resources.terminology"),
        key=cache_key("fetch_terminology"),


use rule fetch_wordnet as fetch_tagger with:
    output:
        "results/resources/{variant}/tagger.receipt.json",
    log:
        "logs/fetch_tagger/{variant}.log",
    localrule: True
    params:
        download=asdict(register()["tagger"]),
        settings=settings("resources.tagger"),
        key=cache_key("fetch_tagger"),


rule download_corpus:
    """On request: fetch the EBM corpus into resources/ebm, where later runs find it."""
    log:
        "logs/download_corpus.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        settings=settings("corpus_url"),
        key=cache_key("download_corpus"),
    script:
        "../scripts/download_corpus.py"
