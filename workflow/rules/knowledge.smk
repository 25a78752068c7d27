# On two cores, a job with two threads waits for every running job, so only a real release gets two.
RELEASE_THREADS = 2 if plan.config["umls"] else 1


rule build_wordnet:
    """Turn WordNet into a graph and a lexicon."""
    input:
        source=made_by(rules.fetch_wordnet),
    output:
        directory("results/resources/{variant}/wordnet"),
    log:
        "logs/build_wordnet/{variant}.log",
    cache: SHARED
    localrule: SHARED
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        key=cache_key("build_wordnet"),
    script:
        "../scripts/build_wordnet.py"


rule write_open_terminology:
    """Write MeSH, Mondo, DOID, HPO and any imports as RRF."""
    input:
        source=made_by(rules.fetch_terminology),
    output:
        directory("results/resources/{variant}/rrf"),
    log:
        "logs/write_open_terminology/{variant}.log",
    cache: SHARED
    localrule: SHARED
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=20,
    params:
        settings=settings("imports"),
        key=cache_key("write_open_terminology"),
    script:
        "../scripts/write_open_terminology.py"


rule build_umls_graph:
    """Make the concepts nodes and MRREL's rows edges."""
    input:
        release=either("umls", None, made_by(rules.write_open_terminology)),
    output:
        directory("results/resources/{variant}/umls_graph"),
    log:
        "logs/build_umls_graph/{variant}.log",
    cache: SHARED and not plan.licensed
    priority: 1
    localrule: SHARED and not plan.licensed
    conda:
        ENVIRONMENT
    threads: RELEASE_THREADS
    resources:
        mem_mb=6000,
        runtime=60,
    params:
        settings=settings("umls", "terminology"),
        key=cache_key("build_umls_graph"),
    script:
        "../scripts/build_umls_graph.py"


rule build_concept_index:
    """Index MRCONSO's names, with each concept's codes and semantic types."""
    input:
        release=either("umls", None, made_by(rules.write_open_terminology)),
    output:
        directory("results/resources/{variant}/concepts"),
    log:
        "logs/build_concept_index/{variant}.log",
    cache: SHARED and not plan.licensed
    priority: 1
    localrule: SHARED and not plan.licensed
    conda:
        ENVIRONMENT
    threads: RELEASE_THREADS
    resources:
        mem_mb=6000,
        runtime=60,
    params:
        settings=settings("umls", "terminology"),
        key=cache_key("build_concept_index"),
    script:
        "../scripts/build_concept_index.py"
