"""Reading Snakemake's output."""

import re
from collections import Counter


def jobs(result):
    """How many jobs of each rule a run started, or a dry run would start."""
    return Counter(re.findall(r"^ *(?:local)?(?:rule|checkpoint) (\w+):$", result.stdout, re.MULTILINE))


def outputs(result):
    """The files that those jobs write."""
    return {path for line in re.findall(r"^ +output: (.*)", result.stdout, re.MULTILINE) for path in line.split(", ")}
