import numpy as np
import pytest

from knowtag.config.base import WORKFLOW_ROOT
from knowtag.senses import train
from knowtag.senses.cases import tokenize
from knowtag.senses.example_files import read_examples
from knowtag.senses.features import Cases


@pytest.fixture(scope="session")
def sample_file():
    return WORKFLOW_ROOT / "resources/sample/senses.tsv"


@pytest.fixture(scope="session")
def sample_cases(sample_file):
    return tokenize(read_examples(sample_file))


@pytest.fixture(scope="session")
def spring(sample_cases):
    """The cases of a word with three senses, their senses, and a mask of two thirds of them."""
    table = sample_cases.filter(word="spring")
    senses = np.unique(table["sense"].to_numpy(), return_inverse=True)[1]
    return Cases.of(table), senses, np.arange(len(table)) % 3 > 0


@pytest.fixture(scope="session")
def stored(sample_file, tmp_path_factory):
    """A model of the sample, and where it is stored."""
    path = tmp_path_factory.mktemp("senses") / "model"
    return train(sample_file, path), path
