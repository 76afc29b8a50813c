from knowtag.config.studies import SegmentedFiles
from knowtag.studies.settings import compared_features

STUDY = CONFIG.sequence_models
SEGMENTER = "{corpus}/{task}/{engine}"
TRIALS = f"{RESULTS}/comparison"
STUDY_TABLES = ("sequence_models", "segmentation", "label_bias", "label_bias_lattice")
with refusing():
    COMPARED_CATEGORIES = compared_features(STUDY).categories


def segmented_corpus(wildcards):
    if wildcards.corpus not in STUDY.segmentation:
        known = ", ".join(STUDY.segmentation)
        raise refusal(f"Unknown segmented corpus {wildcards.corpus!r}. The preset {CONFIG.preset} has: {known}.")
    return STUDY.segmentation[wildcards.corpus]


def optional_file(ref):
    return [source_file(ref)] if ref else []


def segmented_files(wildcards):
    corpus = segmented_corpus(wildcards)
    tests = [source_file(ref) for ref in corpus.tests.values()]
    return {"train": source_file(corpus.train), "dev": optional_file(corpus.dev), "tests": tests}


def segmenter_training(wildcards):
    engine, seed = engine_of(wildcards)
    training = STUDY.training.model_copy(update={"seed": seed}) if "." in wildcards.engine else STUDY.training
    return engine_named(engine).relevant(training) | {"folds": training.folds}


def segmenter_record(wildcards):
    """What a segmenter's manifest says of its sources."""
    corpus = segmented_corpus(wildcards)
    return {"corpus": wildcards.corpus, "trained_on": file_records(corpus=corpus.train, dictionary=corpus.dictionary)}


def segmenter_files(pattern):
    """An input function: `pattern` for each task and engine of a corpus."""

    def files(wildcards):
        tasks = segmented_corpus(wildcards).tasks
        return [pattern.format(corpus=wildcards.corpus, task=task, engine=engine) for task in tasks for engine in tasks[task]]

    return files


def engine_stage(target, *also):
    """A stage whose code includes that of every compared engine."""
    return stage(target, *map(engine_named, STUDY.engines), *also)


def trial_files(wildcards):
    names = [f"{task}/{name}" for task, name in (("ner", STUDY.ner), ("pos", STUDY.pos)) if name]
    names += [f"segmentation/{name}" for name, corpus in STUDY.segmentation.items() if corpus.tasks]
    if not names:
        raise refusal("The comparison has no data: set `ner`, `pos` or `segmentation` under `sequence_models`.")
    return [f"{TRIALS}/{name}.json" for name in names]
