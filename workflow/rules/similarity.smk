rule choose_senses:
    """Disambiguate each word by aligning its senses with the rest of the item."""
    input:
        tagged=made_by(rules.tag_sentences),
        wordnet=made_by(rules.build_wordnet),
    output:
        "results/{dataset}/{task}/stages/{variant}/senses/{shard}.jsonl",
    log:
        "logs/choose_senses/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=30,
    params:
        settings=settings("signatures.alpha", "signatures.alignment"),
        key=cache_key("choose_senses"),
    script:
        "../scripts/choose_senses.py"


rule compute_signatures:
    """Run Personalized PageRank from each sentence's senses and concepts (Eq. 1, 2)."""
    input:
        senses=made_by(rules.choose_senses),
        mentions=made_by(rules.map_concepts),
        wordnet=made_by(rules.build_wordnet),
        umls_graph=made_by(rules.build_umls_graph),
    output:
        wordnet="results/{dataset}/{task}/stages/{variant}/signatures/{shard}.wordnet.npy",
        umls="results/{dataset}/{task}/stages/{variant}/signatures/{shard}.umls.npy",
    log:
        "logs/compute_signatures/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=120,
    params:
        settings=settings("signatures"),
        key=cache_key("compute_signatures"),
    script:
        "../scripts/compute_signatures.py"


rule compare_signatures:
    """Take the Weighted Overlap of every pair of sentences, on each graph (Eq. 3)."""
    input:
        on_wordnet=made_by(rules.compute_signatures, "wordnet"),
        on_umls=made_by(rules.compute_signatures, "umls"),
        tagged=made_by(rules.tag_sentences),
        wordnet=made_by(rules.build_wordnet),
    output:
        wordnet="results/{dataset}/{task}/stages/{variant}/overlaps/{shard}.wordnet.npy",
        umls="results/{dataset}/{task}/stages/{variant}/overlaps/{shard}.umls.npy",
    log:
        "logs/compare_signatures/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=3000,
        runtime=120,
    params:
        settings=settings("signatures"),
        key=cache_key("compare_signatures"),
    script:
        "../scripts/compare_signatures.py"


rule rank_sentences:
    """Mix the two similarities and keep the sentences that bear on the question (Eq. 4, 5)."""
    input:
        wordnet=made_by(rules.compare_signatures, "wordnet"),
        umls=made_by(rules.compare_signatures, "umls"),
    output:
        "results/{dataset}/{task}/stages/{variant}/ranking/{shard}.jsonl",
    log:
        "logs/rank_sentences/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        settings=settings("similarity", "ranking"),
        key=cache_key("rank_sentences"),
    script:
        "../scripts/rank_sentences.py"


rule cluster_sentences:
    """Group each item's relevant sentences by Chinese Whispers (Eq. 6)."""
    input:
        wordnet=made_by(rules.compare_signatures, "wordnet"),
        umls=made_by(rules.compare_signatures, "umls"),
        ranking=made_by(rules.rank_sentences),
    output:
        "results/{dataset}/{task}/stages/{variant}/clusters/{shard}.jsonl",
    log:
        "logs/cluster_sentences/{dataset}/{task}/{variant}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=10,
    params:
        settings=settings("similarity", "clustering"),
        key=cache_key("cluster_sentences"),
    script:
        "../scripts/cluster_sentences.py"
