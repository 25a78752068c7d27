from ebmsum.pipeline.targets import reported

RESULTS = reported(plan, roster, workflow)


rule record_provenance:
    """Record the code, the config and the resources that the results come from."""
    input:
        results=RESULTS,
        wordnet=made_by(rules.fetch_wordnet),
        tagger=made_by(rules.fetch_tagger),
        terminology=either("umls", None, made_by(rules.fetch_terminology)),
        umls_graph=made_by(rules.build_umls_graph),
    output:
        "results/provenance.json",
    log:
        "logs/record_provenance.log",
    localrule: True
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1000,
        runtime=5,
    params:
        config=plan.config,
        digests=plan.digests(),
        key=cache_key("record_provenance"),
    script:
        "../scripts/record_provenance.py"


rule write_report:
    """Show it all on one page, with the tables as TSV and LaTeX beside it."""
    input:
        results=RESULTS,
        provenance=rules.record_provenance.output[0],
    output:
        page=report("results/report.html", category="Report"),
        tables=report(
            directory("results/tables"), patterns=["{name}.tsv", "{name}.tex"], category="Tables"
        ),
    log:
        "logs/write_report.log",
    conda:
        ENVIRONMENT
    threads: 1
    resources:
        mem_mb=1500,
        runtime=20,
    params:
        key=cache_key("write_report"),
    script:
        "../scripts/write_report.py"
