STUDY = CONFIG.sequence_models
SEGMENTER = "{corpus}/{task}/{engine}"
FILE_KEYS = {"format", "encoding", "train", "dev", "tests"}


def segmented_corpus(wildcards):
    if wildcards.corpus not in STUDY.segmentation:
        known = ", ".join(STUDY.segmentation)
        raise WorkflowError(f"Unknown segmented corpus {wildcards.corpus!r}. The preset {CONFIG.preset} has: {known}.")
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
    return training.for_engine(engine) | {"folds": training.folds}


def segmenter_record(wildcards):
    """What a segmenter's manifest says of its sources."""
    corpus = segmented_corpus(wildcards)
    refs = {role: ref for role, ref in (("corpus", corpus.train), ("dictionary", corpus.dictionary)) if ref}
    files = {role: CONFIG.sources[ref.source].model_dump() if ref.source else {"path": ref.path} for role, ref in refs.items()}
    return {"corpus": wildcards.corpus, "trained_on": files}
