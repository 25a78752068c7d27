# The words in which the rules are written.
from ebmsum.evaluation.tasks import TASKS
from ebmsum.pipeline.cache_keys import CacheKeys
from ebmsum.pipeline.variants import one_of

made_by = plan.variants.made_by
settings = plan.variants.settings
either = plan.variants.either
cache_key = CacheKeys(workflow, rules, Path(str(workflow.current_basedir)))

ENVIRONMENT = "../../envs/environment.yaml"
# A shared rule is also a local one, since Snakemake does not pass a bare --cache to cluster jobs.
SHARED = workflow.workflow_settings.cache is not None

# Naming a rule after --cache overrules its own directive.
if plan.licensed and {"build_umls_graph", "build_concept_index"} & set(
    workflow.workflow_settings.cache or ()
):
    sys.exit("ebmsum: --cache would share a licensed UMLS. Set share_licensed: true to allow it.")


wildcard_constraints:
    dataset=one_of(plan.datasets),
    task=one_of(TASKS),
    variant=one_of(plan.variants.configs),
    shard=r"[a-z]+-\d+",
    scope="summaries|dev",
