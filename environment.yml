# From the checkout: conda env create --file environment.yml && conda activate knowtag
# The libraries come from pip, at the tested versions: conda-forge's polars is older than the package needs.
name: knowtag
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint requirements.lock
      - --editable .
