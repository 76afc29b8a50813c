# The jobs' environment under `--software-deployment-method conda`: the libraries that the package imports.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pip
  - pip:
      - anyascii>=0.3
      - jinja2>=3.1
      - matplotlib>=3.9
      - numba>=0.68,<0.69
      - numpy>=2.2
      - opencc>=1.1
      - platformdirs>=4
      - polars>=2.2
      - pyarrow>=20
      - pydantic>=2.9
      - python-crfsuite>=0.9.11
      - pyyaml>=6
      - scikit-learn>=1.6
      - scipy>=1.14
      - tabulate>=0.9
      - tqdm>=4.66
