import sys
from pathlib import Path

# A job's own conda environment has the libraries, but not the package beside this script.
sys.path.append(str(Path(snakemake.scriptdir).parent))

from knowtag.jobs.runner import run

run(snakemake)
