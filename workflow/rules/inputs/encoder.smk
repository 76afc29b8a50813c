from knowtag.studies.encoder.plan import ROLES, EncoderPlan, with_encoder

VECTORS = f"{RESULTS}/vectors/{{corpus}}/{{split}}/{{shard}}-of-{{shards}}"
DISTILLED = f"{RESULTS}/distilled/{{corpus}}"
DISTILLATION = CONFIG.encoder_study.distillation
with refusing():
    ENCODER_PLAN = EncoderPlan(CONFIG)


def encoder_of(language):
    if language not in CONFIG.encoders:
        raise refusal(f"The Encoder features need an encoder for {language}: name one under `encoders.{language}.model`.")
    return CONFIG.encoders[language]


def encoder_files(wildcards):
    """The files of an encoder that is given as a folder, so that a change in them is seen."""
    folder = Path(encoder_of(wildcards.language).model).expanduser()
    return sorted(str(file) for pattern in ("*.json", "*.safetensors") for file in folder.glob(pattern))


def encoder_index(wildcards):
    return f"{INDEX}/Encoder".format(language=owner_language(wildcards))


def vector_shards(wildcards, splits):
    shards = encoder_of(owner_language(wildcards)).shards
    return expand(VECTORS, corpus=wildcards.corpus, split=splits, shard=range(1, shards + 1), shards=shards)


def scored_vectors(wildcards):
    """The vectors of the text that a model is scored on, if it reads any."""
    return vector_shards(wildcards, corpus_of(wildcards).splits) if "Encoder" in features_of(wildcards).categories else []


def planned(part):
    """A part of the study's plan. A lack of corpora is reported only to a run that needs the study."""
    with refusing():
        return getattr(ENCODER_PLAN, part)


def sources_behind(plan, feature_sets):
    return sources_of(plan.narrowed(list(plan.corpora), feature_sets))


def comparison_inputs(wildcards):
    plan, runs = planned("comparison"), planned("runs")
    return {
        "predictions": [f"{RESULTS}/predictions/{run}.parquet" for run in runs],
        "models": [f"{RESULTS}/models/{plan.owner(run.corpus)}/{run.features}/{run.engine}" for run in runs if run.split == "test"],
        "sources": sources_behind(plan, CONFIG.encoder_study.features),
    }


def distilled_files(folder):
    """Each role's model, and its tags of the test split."""
    return {
        "models": [f"{folder}/{role}/model" for role in ROLES],
        "predictions": [f"{folder}/{role}/{CONFIG.engine}/test.parquet" for role in ROLES],
    }


def distillation_inputs(wildcards):
    plan = planned("distillation")
    return distilled_files(DISTILLED.format(corpus=plan.focus[0])) | {"sources": sources_behind(plan, [DISTILLATION.features])}
