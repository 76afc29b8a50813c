from knowtag.studies import plans
from knowtag.studies.domains.peers import PEERS

TRIAL_FOLDER = f"{RESULTS}/trials"
TRIAL = "{corpus}/{features}/{knowledge}/{engine}"

with refusing():
    CURVES, FOLDED, DOMAINS = plans.learning_curve(PLAN), plans.cross_validation(PLAN), plans.domains(PLAN)
    BY_SOURCE = plans.BySource(PLAN)


def owner_tokens(wildcards):
    """The text that a corpus's models are trained on, which may be another corpus's."""
    return training_tokens(SimpleNamespace(corpus=owner_of(wildcards)))


def scored_texts(wildcards):
    return split_tables(f"corpora/{wildcards.corpus}", corpus_of(wildcards).splits)


def grid_scores(wildcards):
    return [f"{RESULTS}/scores/{MODEL.format(**wildcards)}/{split}.json" for split in corpus_of(wildcards).splits]


def cross_validated_tokens(wildcards):
    """All of a corpus's text, once, apart from a test split that has a file of its own."""
    corpus = trained_corpus(wildcards)
    splits = ["train", *["dev"] * (not corpus.train_on_dev), *["test"] * (not corpus.test)]
    return split_tables(f"corpora/{wildcards.corpus}", splits)


def trial_indexes(wildcards):
    folder = wildcards.get("knowledge") or owner_language(wildcards)
    return [f"{INDEX}/{name}".format(language=folder) for name in ("pos", *features_of(wildcards).indexed)]


def trial_training(wildcards):
    return training_of(wildcards) | ({"folds": CONFIG.training.folds} if features_of(wildcards).two_rounds else {})


def trial_stage(target):
    """A stage whose code includes that of the job's engine and categories."""
    return lambda wildcards: model_stage(target, *features_of(wildcards).categories)(wildcards)


def curve_files(wildcards):
    require_corpora(CURVES)
    return [f"{RESULTS}/learning_curve/{corpus}/{features}/{CONFIG.engine}.json" for corpus in CURVES.corpora for features in CURVES.features]


def cross_validated_files(wildcards):
    require_corpora(FOLDED)
    return [
        f"{RESULTS}/cross_validation/{corpus}/{features}/{engine}/folds.parquet"
        for corpus in FOLDED.corpora
        for features in FOLDED.features
        for engine in FOLDED.seeded_engines(features)
    ]


def trial_folders(plan, list_trials):
    """An input function, so that only a job that needs these trials complains of their settings."""

    def folders(wildcards):
        require_corpora(plan)
        with refusing():
            return [f"{TRIAL_FOLDER}/{trial}" for trial in list_trials()]

    return folders
