from functools import cache

from knowtag.config.collections import SHARD_PATTERN
from knowtag.config.ready import find_model


def collection_of(name):
    if name not in CONFIG.collections:
        raise refusal(f"There is no collection {name!r} under the config key `collections`.")
    return CONFIG.collections[name]


@cache
def shards_of(name):
    """A collection's shards by name. Its own results never count among its files."""
    try:
        shards = collection_of(name).shards()
    except OSError as error:
        raise refusal(f"{error.filename}: {error.strerror}") from None
    results = Path(RESULTS, "tagged", name).absolute()
    shards = {key: shard for key, shard in shards.items() if Path(shard.path).absolute().parent != results}
    if not shards:
        raise refusal(f"config key `collections.{name}.files`: no file matches {CONFIG.collections[name].files}")
    return shards


def shard_of(wildcards):
    if wildcards.shard not in shards_of(wildcards.collection):
        raise refusal(f"No file of the collection {wildcards.collection} gives the shard {wildcards.shard}.")
    return shards_of(wildcards.collection)[wildcards.shard]


def shard_files(name):
    return [f"{RESULTS}/tagged/{name}/{shard}.parquet" for shard in shards_of(name)]


def collection_model(wildcards):
    """One of this preset's models is built if need be. Any other has to exist."""
    model = collection_of(wildcards.collection).model
    if Path(model).is_relative_to(f"{RESULTS}/models"):
        return str(Path(model))
    with refusing(f"collections.{wildcards.collection}.model"):
        if not (found := find_model(model)).exists():
            raise KnowtagError(f"there is no model at {found}")
    return own_file(found)


def collection_summaries(wildcards):
    if not CONFIG.collections:
        raise refusal("The target `tagged` needs a collection, such as `collections: {news: {files: news/*.txt, model: en}}`.")
    return [f"{RESULTS}/tagged/{name}.entities.tsv" for name in CONFIG.collections]
