from ebmsum.pipeline.plan import STAGED


rule compress_clusters:
    """Fuse each cluster into one sentence through its word graph (Eq. 7 to 10)."""
    input:
        tagged=made_by(rules.tag_sentences),
        clusters=made_by(rules.cluster_sentences),
        wordnet=made_by(rules.build_wordnet),
        pos_lm=made_by(rules.train_pos_lm),
    output:
        "results/{dataset}/{task}/stages/{variant}/compressions/{shard}.jsonl",
    log:
        "logs/compress_clusters/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        settings=settings("compression"),
        key=cache_key("compress_clusters"),
    script:
        "../scripts/compress_clusters.py"


rule assemble_summaries:
    """Answer with the compressions that are most like the question."""
    input:
        asked=plan.shards(ITEMS),
        ranking=plan.shards(made_by(rules.rank_sentences)),
        compressions=plan.shards(made_by(rules.compress_clusters)),
    output:
        "results/{dataset}/{task}/{system}/{scope}.jsonl",
    log:
        "logs/assemble_summaries/{dataset}/{task}/{system}/{scope}.log",
    wildcard_constraints:
        system=plan.variants.constraint(STAGED),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        settings=settings("budget"),
        key=cache_key("assemble_summaries"),
    script:
        "../scripts/assemble_summaries.py"
