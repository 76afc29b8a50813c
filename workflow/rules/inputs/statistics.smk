from knowtag.features.categories import knowledge_categories

INDEX = f"{KNOWLEDGE}/index"
# A language with no domain or variant in its name, or one with a treebank of its own.
TRAINS_POS_TAGGER = "|".join([r"[A-Za-z0-9_-]+", *map(re.escape, CONFIG.treebanks)])


def knowledge_tables(*names):
    return {name: f"{KNOWLEDGE}/{name}.parquet" for name in names}


def treebank_tables(wildcards):
    """Nothing, for a language with no treebank: its models do without POS tags."""
    return split_tables(f"treebanks/{wildcards.language}", TRAINING_SPLITS) if wildcards.language in CONFIG.treebanks else []


def shared_pos_tagger(wildcards):
    with refusing():
        language = Variant.parse(wildcards.language).language
    return f"{INDEX}/pos".format(language=language if language in CONFIG.treebanks else base_language(language))


def word_tables(wildcards):
    """The tables behind the Cluster index, or else the same index of the language that this folder differs from."""
    folder, language = wildcards.language, base_language(wildcards.language)
    same_sources = knowledge_sources(folder, "words").keys() == knowledge_sources(language, "words").keys()
    if folder != language and same_sources and Variant.parse(folder).share == 1:
        return {"same_as": f"{INDEX}/Cluster".format(language=language)}
    return {"tables": [table.format(language=folder) for table in merged_tables("words")]}


def foreign_sources(wildcards):
    """The lists of titles from another language's Wikipedia."""
    own = (None, base_language(wildcards.language))
    return [name for name, source in knowledge_sources(wildcards.language).items() if getattr(source, "wikipedia", None) not in own]
