#!/usr/bin/env bash
# Run the example locally and through Slurm, and check that every result is the same to the byte.
#
# Needs `ebmsum` on the PATH, installed with its `slurm` extra, and all that with_slurm.sh needs.
# The scratch folder is kept only after a failure.
set -euo pipefail

with_slurm=$(realpath "$(dirname "$0")/with_slurm.sh")
scratch=$(mktemp --directory)
trap 'echo "Failed. The runs are in $scratch." >&2' ERR
cd "$scratch"

# Few systems, since each job starts Snakemake twice. These reach every stage.
mkdir local slurm second-user cache
tee {local,slurm,second-user}/config.yaml >/dev/null <<EOF
shards: 1
systems: {question: [findings, wordgraph, lexrank], snip: [], abstract: []}
EOF
export SNAKEMAKE_OUTPUT_CACHE=$scratch/cache

# This Slurm has no accounting database for `sacct` to ask.
through_slurm() {
    "$with_slurm" ebmsum run "$@" --profile slurm \
        --slurm-status-command squeue --slurm-init-seconds-before-status-checks 2
}

same() {
    diff --recursive --brief --exclude .snakemake_timestamp "$1" "$2"
}

# First, since it downloads the resources and Slurm has no network.
(cd local && ebmsum run --cache)

(cd slurm && through_slurm)
same local/results slurm/results
jobs=$(cat slurm/.snakemake/log/*.log | grep --count "submitted with SLURM jobid")

shared=(results/resources/default/{wordnet,umls_graph,concepts,pos_lm})
(cd second-user && through_slurm "${shared[@]}" --cache)
for folder in "${shared[@]}"; do
    same "local/$folder" "second-user/$folder"
    # What comes from the cache is a folder of links.
    if [[ $(find "second-user/$folder/" -type f ! -name .snakemake_timestamp) ]]; then
        echo "The second user built $folder, which was in the cache." >&2
        false
    fi
done

files=$(find slurm/results -type f ! -name .snakemake_timestamp | wc --lines)
echo "$jobs Slurm jobs made $files files, all equal to the local run's. A second user rebuilt no graph."
rm -rf "$scratch"
