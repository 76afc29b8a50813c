import pytest

from knowtag.config.base import WORKFLOW_ROOT
from knowtag.config.studies import SequenceModels
from knowtag.corpora.splits import hold_out_end
from knowtag.segmentation.corpus import read_dictionary, read_words
from knowtag.segmentation.training import train

SAMPLE = WORKFLOW_ROOT / "resources/sample/segmentation"


@pytest.fixture(scope="session")
def trained():
    """A function that trains a segmenter on the sample."""
    words, dictionary = hold_out_end(read_words(SAMPLE / "train.txt")), read_dictionary(SAMPLE / "dictionary.txt")
    return lambda task, engine="native": train(*words, dictionary, task, engine, SequenceModels().training)


@pytest.fixture(scope="session")
def joint(trained):
    return trained("words+pos")


@pytest.fixture(scope="session")
def stored(joint, tmp_path_factory):
    path = tmp_path_factory.mktemp("segmenter") / "model"
    joint.save(path)
    return path
