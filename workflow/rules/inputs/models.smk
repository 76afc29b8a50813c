from knowtag.features.categories import CATEGORIES
from knowtag.features.sets import FeatureSet
from knowtag.models.engines import engine_named

MODEL = "{corpus}/{features}/{engine}"


wildcard_constraints:
    features="[^/]+",
    engine="[^/]+",


def features_of(wildcards):
    with refusing():
        return FeatureSet.parse(wildcards.features)


def engine_of(wildcards):
    """The engine and the seed that a name such as `native` or `native.seed2` stands for."""
    name, seed = re.fullmatch(r"(.*?)(?:\.seed(\d+))?", wildcards.engine).groups()
    with refusing():
        return engine_named(name).name, int(seed or CONFIG.training.seed)


def training_of(wildcards):
    engine, seed = engine_of(wildcards)
    return engine_named(engine).relevant(CONFIG.training.model_copy(update={"seed": seed}))


def owner_of(wildcards):
    """The name of the corpus whose models tag the job's corpus."""
    return corpus_of(wildcards).models_from or wildcards.corpus


def owner_language(wildcards):
    """The language of the knowledge and the encoder behind those models."""
    return CONFIG.corpora[owner_of(wildcards)].language


def trained_corpus(wildcards):
    corpus = corpus_of(wildcards)
    if corpus.models_from:
        raise refusal(f"{wildcards.corpus} has no training text: it is scored with the models of {corpus.models_from}.")
    return corpus


def training_tokens(wildcards):
    trained_corpus(wildcards)
    return split_tables(f"corpora/{wildcards.corpus}", TRAINING_SPLITS)


def all_tokens(wildcards):
    trained_corpus(wildcards)
    return split_tables(f"corpora/{wildcards.corpus}")


def indexes(wildcards, categories):
    """The POS tagger's folder, and those of the categories that read an index."""
    names = ["pos", *(category for category in categories if CATEGORIES[category].reads_index)]
    return [f"{INDEX}/{name}".format(language=corpus_of(wildcards).language) for name in names]


def category_indexes(wildcards):
    """The folders that one category reads."""
    pos, *own = indexes(wildcards, [wildcards.category])
    return [pos, *own] if CATEGORIES[wildcards.category].reads_pos else own


def round_one_of(wildcards):
    """The path under a corpus of the model behind the Entity features: the grid's engine with this model's seed."""
    _, dot, seed = wildcards.get("engine", "").partition(".")
    return f"{features_of(wildcards).round_one}/{CONFIG.engine}{dot}{seed}"


def feature_files(wildcards):
    names = [f"Entity/{round_one_of(wildcards)}" if name == "Entity" else name for name in features_of(wildcards).categories]
    return {split: [f"{RESULTS}/features/{wildcards.corpus}/{split}/{name}.parquet" for name in names] for split in TRAINING_SPLITS}


def round_one_model(wildcards):
    return [f"{RESULTS}/models/{wildcards.corpus}/{round_one_of(wildcards)}"] if features_of(wildcards).two_rounds else []


def knowledge_record(wildcards):
    path = f"{KNOWLEDGE}/sources.json".format(language=corpus_of(wildcards).language)
    return [path] if features_of(wildcards).uses_knowledge else []


def model_record(wildcards):
    """What a model's manifest says of its corpus."""
    corpus = trained_corpus(wildcards)
    treebank = CONFIG.treebanks.get(corpus.language) or CONFIG.treebanks.get(base_language(corpus.language))
    files = file_records(corpus=corpus.train, treebank=treebank and treebank.train)
    return {"corpus": wildcards.corpus, "trained_on": files, **corpus.model_dump(include={"language", "sentences_per_document"})}


def model_stage(target, *categories):
    """A stage whose code includes that of the job's engine."""
    return lambda wildcards: stage(target, engine_named(engine_of(wildcards)[0]), *(CATEGORIES[name] for name in categories))


def training_memory(wildcards, attempt):
    """An encoder's vectors take more memory than all the other features together."""
    return needs(4500 if "Encoder" in features_of(wildcards).categories else 2500, 0)["mem_mb"](wildcards, attempt)


def scored_model(wildcards):
    return f"{RESULTS}/models/{owner_of(wildcards)}/{wildcards.features}/{wildcards.engine}"
