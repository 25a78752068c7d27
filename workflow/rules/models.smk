from ebmsum.bundle import MODELS
from ebmsum.digests import content_digest
from ebmsum.pipeline.variants import each

LM_PARTS = 4


rule tag_lm_text:
    """Tag one part of the language model's corpus, keeping only the tags."""
    input:
        tagger=made_by(rules.fetch_tagger),
    output:
        "results/resources/{variant}/pos_tags/{part}.txt",
    log:
        "logs/tag_lm_text/{variant}/{part}.log",
    cache: SHARED
    localrule: SHARED
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=240,
    params:
        settings=settings("pos_lm.corpus"),
        part="{part}",
        parts=LM_PARTS,
        key=cache_key("tag_lm_text"),
    script:
        "../scripts/tag_lm_text.py"


rule train_pos_lm:
    """Estimate the POS language model and write it as ARPA."""
    input:
        tags=either(
            "pos_lm.corpus", each(made_by(rules.tag_lm_text), "part", range(LM_PARTS)), None
        ),
    output:
        directory("results/resources/{variant}/pos_lm"),
    log:
        "logs/train_pos_lm/{variant}.log",
    cache: SHARED
    localrule: SHARED
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=30,
    params:
        settings=settings("pos_lm.order"),
        shipped=content_digest([MODELS / "pos-tags.xz"]),
        key=cache_key("train_pos_lm"),
    script:
        "../scripts/train_pos_lm.py"


rule train_piboso:
    """Train the PIBOSO sentence classifier, or take the shipped one."""
    output:
        "results/resources/{variant}/piboso.npz",
    log:
        "logs/train_piboso/{variant}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=settings("training.piboso"),
        shipped=content_digest([MODELS / "piboso.npz"]),
        key=cache_key("train_piboso"),
    script:
        "../scripts/train_piboso.py"
