from knowtag.io.extras import missing_for_encoder


def sense_corpus(wildcards):
    if wildcards.corpus not in CONFIG.senses.corpora:
        known = ", ".join(CONFIG.senses.corpora)
        raise refusal(f"Unknown sense corpus {wildcards.corpus!r}. The preset {CONFIG.preset} has: {known}.")
    return CONFIG.senses.corpora[wildcards.corpus]


def sense_inputs(wildcards):
    """A sense corpus's files, its segmenter, its encoder, and the general corpus that RFR_SUM compares with."""
    corpus = sense_corpus(wildcards)
    files = {"train": source_file(corpus.train)}
    if corpus.test:
        files["test"] = source_file(corpus.test)
    if corpus.segmenter:
        files["segmenter"] = f"{RESULTS}/segmenters/{corpus.segmenter}/words+pos/native"
        files["general"] = f"{RESULTS}/segmentation/{corpus.segmenter}/train.parquet"
    if corpus.language:
        files["general"] = f"{RESULTS}/knowledge/{corpus.language}/tokens.parquet"
    if corpus.encoder and not missing_for_encoder():
        files["encoder"] = f"{INDEX}/Encoder".format(language=corpus.encoder)
    return files


def sense_answers(wildcards):
    if not CONFIG.senses.corpora:
        raise refusal("The word-sense study has no data: add a corpus under `senses.corpora`.")
    return [f"{RESULTS}/senses/{name}.parquet" for name in CONFIG.senses.corpora]
