from knowtag.studies.encoder.plan import EncoderPlan, with_encoder

VECTORS = f"{RESULTS}/vectors/{{corpus}}/{{split}}/{{shard}}-of-{{shards}}"
DISTILLED = f"{RESULTS}/distilled/{{corpus}}"
ROLES = ("alone", "teacher", "student")
DISTILLATION = CONFIG.encoder_study.distillation
try:
    ENCODER_PLAN = EncoderPlan(CONFIG)
except KnowtagError as error:
    raise refusal(error) from None


def encoder_of(language):
    if language not in CONFIG.encoders:
        raise refusal(f"The Encoder features need an encoder for {language}: name one under `encoders.{language}.model`.")
    return CONFIG.encoders[language]


def encoder_files(wildcards):
    """The files of an encoder that is given as a folder, so that a change in them is seen."""
    folder = Path(encoder_of(wildcards.language).model).expanduser()
    return sorted(str(file) for pattern in ("*.json", "*.safetensors") for file in folder.glob(pattern))


def encoder_language(wildcards):
    """A corpus that is only tested on is encoded as the corpus whose models tag it."""
    return CONFIG.corpora[corpus_of(wildcards).models_from or wildcards.corpus].language


def encoder_index(wildcards):
    return f"{INDEX}/Encoder".format(language=encoder_language(wildcards))


def vector_shards(wildcards, splits):
    shards = encoder_of(encoder_language(wildcards)).shards
    return expand(VECTORS, corpus=wildcards.corpus, split=splits, shard=range(1, shards + 1), shards=shards)


def scored_vectors(wildcards):
    """The vectors of the text that a model is scored on, if it reads any."""
    splits = ["test"] if corpus_of(wildcards).splits == ["test"] else ["dev", "test"]
    return vector_shards(wildcards, splits) if "Encoder" in features_of(wildcards).categories else []


def planned(part):
    """A part of the study's plan. A lack of corpora is reported only to a run that needs the study."""
    try:
        return getattr(ENCODER_PLAN, part)
    except KnowtagError as error:
        raise refusal(error) from None


def sources_behind(plan, feature_sets):
    used = any(FeatureSet.parse(name).uses_knowledge for name in feature_sets)
    return [f"{RESULTS}/knowledge/{language}/sources.json" for language in sorted({*map(plan.language, plan.corpora)}) if used]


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
