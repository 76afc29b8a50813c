from knowtag.job import run

run(snakemake)
