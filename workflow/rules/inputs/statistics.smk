from knowtag.features.sets import INDEXED

INDEX = f"{KNOWLEDGE}/index"


def knowledge_tables(*names):
    return {name: f"{KNOWLEDGE}/{name}.parquet" for name in names}


def treebank_tables(wildcards):
    """Nothing, for a language with no treebank: its models do without POS tags."""
    splits = ("train", "dev") if wildcards.language in CONFIG.treebanks else ()
    return [f"{RESULTS}/treebanks/{wildcards.language}/{split}.parquet" for split in splits]
