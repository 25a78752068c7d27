from ebmsum.pipeline.plan import ORACLE
from ebmsum.pipeline.roster import Roster
from ebmsum.systems.registry import LEARNERS, SYSTEMS

roster = Roster(
    plan,
    resources={
        "tagger": made_by(rules.fetch_tagger),
        "wordnet": made_by(rules.build_wordnet),
        "concepts": made_by(rules.build_concept_index),
        "umls_graph": made_by(rules.build_umls_graph),
        "pos_lm": made_by(rules.train_pos_lm),
        "piboso": made_by(rules.train_piboso),
    },
)


rule train_system:
    """Fit a learned system to `train` and `dev`: once to all, and once without each fold."""
    input:
        unpack(roster.needs),
        questions=plan.training_shards(QUESTIONS),
    output:
        directory("results/{dataset}/models/{variant}/{model}"),
    log:
        "logs/train_system/{dataset}/{variant}/{model}.log",
    wildcard_constraints:
        model=one_of(LEARNERS),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=4000,
        runtime=120,
    params:
        settings=roster.settings,
        system=roster.code,
        key=cache_key("train_system"),
    script:
        "../scripts/train_system.py"


rule summarise:
    """Answer every item of a task with one system."""
    input:
        unpack(roster.needs),
        asked=plan.shards(ITEMS),
    output:
        "results/{dataset}/{task}/{system}/{scope}.jsonl",
    log:
        "logs/summarise/{dataset}/{task}/{system}/{scope}.log",
    wildcard_constraints:
        system=plan.variants.constraint(name for name in SYSTEMS if name not in STAGED),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=2000,
        runtime=60,
    params:
        settings=roster.settings,
        system=roster.code,
        key=cache_key("summarise"),
    script:
        "../scripts/summarise.py"


rule consult_oracle:
    """Pick the sentences that score best against the reference: a ceiling, not a system."""
    input:
        questions=plan.shards(QUESTIONS),
    output:
        "results/{dataset}/{task}/{system}/{scope}.jsonl",
    log:
        "logs/consult_oracle/{dataset}/{task}/{system}/{scope}.log",
    wildcard_constraints:
        system=plan.variants.constraint([ORACLE]),
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=30,
    params:
        settings=settings("budget"),
        key=cache_key("consult_oracle"),
    script:
        "../scripts/consult_oracle.py"
