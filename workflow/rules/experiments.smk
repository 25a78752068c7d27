from ebmsum.pipeline.ablations import SYSTEM, ablated_systems
from ebmsum.pipeline.variants import each

DEV_QUESTIONS = plan.shards(QUESTIONS, ["dev"])


use rule score_answers as score_ablations with:
    input:
        summaries=expand(
            "results/{{dataset}}/{{task}}/{system}/dev.jsonl", system=ablated_systems(plan.config)
        ),
        questions=DEV_QUESTIONS,
    output:
        "results/{dataset}/experiments/ablations/{task}.jsonl",
    log:
        "logs/score_ablations/{dataset}/{task}.log",
    params:
        key=cache_key("score_ablations"),


use rule tabulate_scores as tabulate_ablations with:
    input:
        scores=each(made_by(rules.score_ablations), "task", ["question"]),
    output:
        scores="results/{dataset}/experiments/ablations/scores.tsv",
        comparisons="results/{dataset}/experiments/ablations/comparisons.tsv",
        deviations="results/{dataset}/experiments/ablations/deviations.tsv",
    log:
        "logs/tabulate_ablations/{dataset}.log",
    params:
        settings=settings("evaluation"),
        baselines=[SYSTEM, "sumy@longtext"],
        key=cache_key("tabulate_ablations"),


rule sweep_parameters:
    """Score the paper's system at each μ and η, from the cached overlaps (Figure 2)."""
    input:
        questions=QUESTIONS,
        tagged=made_by(rules.tag_sentences, task="question"),
        on_wordnet=made_by(rules.compare_signatures, "wordnet", task="question"),
        on_umls=made_by(rules.compare_signatures, "umls", task="question"),
        wordnet=made_by(rules.build_wordnet),
        pos_lm=made_by(rules.train_pos_lm),
    output:
        "results/{dataset}/experiments/sweeps/{shard}.jsonl",
    log:
        "logs/sweep_parameters/{dataset}/{shard}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=120,
    params:
        settings=settings("similarity", "ranking", "clustering", "compression", "budget"),
        key=cache_key("sweep_parameters"),
    script:
        "../scripts/sweep_parameters.py"


use rule tabulate_scores as tabulate_sweeps with:
    input:
        scores=plan.shards(made_by(rules.sweep_parameters), ["dev"]),
    output:
        scores="results/{dataset}/experiments/sweeps/scores.tsv",
        comparisons="results/{dataset}/experiments/sweeps/comparisons.tsv",
        deviations="results/{dataset}/experiments/sweeps/deviations.tsv",
    log:
        "logs/tabulate_sweeps/{dataset}.log",
    params:
        settings=settings("evaluation"),
        baselines=["mu=0.0", "mu=1.0"],
        key=cache_key("tabulate_sweeps"),


rule tune_sarker:
    """Search a grid for the weights of Sarker's sum, by cross-validation."""
    input:
        questions=plan.training_shards(QUESTIONS),
        concepts=made_by(rules.build_concept_index),
        piboso=made_by(rules.train_piboso),
    output:
        "results/{dataset}/experiments/sarker_weights.json",
    log:
        "logs/tune_sarker/{dataset}.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        settings=settings("sarker", "concepts"),
        key=cache_key("tune_sarker"),
    script:
        "../scripts/tune_sarker.py"
