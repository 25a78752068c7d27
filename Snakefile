# ebmsum: cited answers to clinical questions, and the experiments of two papers.
import sys
from pathlib import Path

from snakemake.utils import min_version

from ebmsum.errors import EbmsumError
from ebmsum.pipeline.farewell import farewell
from ebmsum.pipeline.plan import Plan

min_version("9.27")

# Whatever the working folder's config.yaml leaves out comes from the shipped one.
if Path("config.yaml").exists():

    configfile: "config.yaml"


try:
    plan = Plan(config)
except EbmsumError as error:
    sys.exit(f"ebmsum: {error}")


include: "workflow/rules/vocabulary.smk"
include: "workflow/rules/resources.smk"
include: "workflow/rules/knowledge.smk"
include: "workflow/rules/models.smk"
include: "workflow/rules/text.smk"
include: "workflow/rules/similarity.smk"
include: "workflow/rules/compression.smk"
include: "workflow/rules/systems.smk"
include: "workflow/rules/evaluation.smk"
include: "workflow/rules/experiments.smk"
include: "workflow/rules/shipping.smk"
include: "workflow/rules/report.smk"


rule all:
    """Every system on every dataset, scored and reported."""
    default_target: True
    input:
        rules.write_report.output,


rule experiments:
    """The same, with the sweeps and ablations in the report."""
    input:
        rules.write_report.output,


onsuccess:
    print(farewell(plan), file=sys.stderr)
