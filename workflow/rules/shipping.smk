rule sample_pos_tags:
    """Derive the language model's shipped training tags from `training.lm_text`."""
    input:
        tagger=made_by(rules.fetch_tagger),
    output:
        "results/shipped/pos-tags.xz",
    log:
        "logs/sample_pos_tags.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=60,
    params:
        settings=settings("training.lm_text"),
        key=cache_key("sample_pos_tags"),
    script:
        "../scripts/sample_pos_tags.py"


rule link_chemicals_to_disorders:
    """Derive the open terminology's drug-to-disease edges from `training.lm_text`."""
    input:
        concepts=made_by(rules.build_concept_index),
    output:
        "results/shipped/chemical-disorder-links.tsv",
    log:
        "logs/link_chemicals_to_disorders.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        settings=settings("training.lm_text", "concepts"),
        key=cache_key("link_chemicals_to_disorders"),
    script:
        "../scripts/link_chemicals_to_disorders.py"


rule collect_models:
    """Gather the trained models under the names by which they ship."""
    input:
        piboso=made_by(rules.train_piboso),
        models=expand("results/ebm/models/default/{model}", model=LEARNERS),
    output:
        piboso="results/shipped/piboso.npz",
        models=expand("results/shipped/{model}.npz", model=LEARNERS),
    log:
        "logs/collect_models.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=500,
        runtime=5,
    params:
        key=cache_key("collect_models"),
    script:
        "../scripts/collect_models.py"
