# Needs `pip install snakemake-executor-plugin-slurm`. Each rule states its own threads, memory and
# runtime. Add your site's account and partition: --default-resources slurm_account=A slurm_partition=P
executor: slurm
jobs: 50
local-cores: 2
latency-wait: 60 # shared file systems show a new file late
rerun-incomplete: true
slurm-init-seconds-before-status-checks: 10 # most jobs take seconds, and the default is 40
