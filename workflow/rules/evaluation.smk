rule score_answers:
    """Score every system's answers to one task against the references."""
    input:
        summaries=roster.summaries,
        questions=plan.shards(QUESTIONS),
    output:
        "results/{dataset}/{task}/item_scores.jsonl",
    log:
        "logs/score_answers/{dataset}/{task}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        key=cache_key("score_answers"),
    script:
        "../scripts/score_answers.py"


rule tabulate_scores:
    """Give means with bootstrap intervals, and paired tests against LexRank and chance."""
    input:
        scores=plan.tasks(made_by(rules.score_answers)),
    output:
        scores="results/{dataset}/scores.tsv",
        comparisons="results/{dataset}/comparisons.tsv",
        deviations="results/{dataset}/deviations.tsv",
    log:
        "logs/tabulate_scores/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=settings("evaluation"),
        baselines=["sumy", "lexrank", "random"],
        key=cache_key("tabulate_scores"),
    script:
        "../scripts/tabulate_scores.py"


rule compute_percentiles:
    """Place each system among all three-sentence extracts, as Sarker et al. do."""
    input:
        questions=plan.shards(QUESTIONS),
        scores=rules.tabulate_scores.output.scores,
    output:
        "results/{dataset}/percentiles.json",
    log:
        "logs/compute_percentiles/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        key=cache_key("compute_percentiles"),
    script:
        "../scripts/compute_percentiles.py"


rule measure_coverage:
    """Count the content words that the terminology covers, and that WordNet does."""
    input:
        tagged=plan.shards(made_by(rules.tag_sentences, task="question")),
        concepts=made_by(rules.build_concept_index),
        wordnet=made_by(rules.build_wordnet),
    output:
        "results/{dataset}/coverage.json",
    log:
        "logs/measure_coverage/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=30,
    params:
        settings=settings("concepts"),
        key=cache_key("measure_coverage"),
    script:
        "../scripts/measure_coverage.py"


rule map_example_sentence:
    """Map the sentence of the paper's Table 2, keeping the generic concepts too."""
    input:
        concepts=made_by(rules.build_concept_index),
    output:
        "results/{dataset}/mapping_example.json",
    log:
        "logs/map_example_sentence/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        settings=settings("concepts"),
        key=cache_key("map_example_sentence"),
    script:
        "../scripts/map_example_sentence.py"


rule sketch_word_graph:
    """Keep one cluster's word graph and its chosen path, for the paper's Figure 1."""
    input:
        tagged=plan.shards(made_by(rules.tag_sentences, task="question")),
        clusters=plan.shards(made_by(rules.cluster_sentences, task="question")),
        wordnet=made_by(rules.build_wordnet),
        pos_lm=made_by(rules.train_pos_lm),
    output:
        "results/{dataset}/word_graph.json",
    log:
        "logs/sketch_word_graph/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=10,
    params:
        settings=settings("compression"),
        key=cache_key("sketch_word_graph"),
    script:
        "../scripts/sketch_word_graph.py"
