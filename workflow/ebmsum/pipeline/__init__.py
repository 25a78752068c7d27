"""What the Snakemake rules share: their plan, their cache keys and the frame of a job."""
