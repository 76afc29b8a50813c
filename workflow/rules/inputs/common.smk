from contextlib import contextmanager

from knowtag.config.corpora import SPLITS

TRAINING_SPLITS = ("train", "dev")


@contextmanager
def refusing(key=None):
    """Turn the package's error about a setting or a wildcard into a refusal, which names any config `key`."""
    try:
        yield
    except KnowtagError as error:
        raise refusal(f"config key `{key}`: {error}" if key else error) from None


def one_of(names):
    """A wildcard constraint that matches these names alone."""
    return "|".join(map(re.escape, names)) or "(?!)"


def split_tables(folder, splits=SPLITS):
    """The token table of each split, in a folder under the results."""
    return [f"{RESULTS}/{folder}/{split}.parquet" for split in splits]


def section_file(name):
    return f"{RESULTS}/sections/{name}.json"
