def learnt_linker(wildcards):
    """The linker that a model takes in: one if it has the Entity category and its corpus has gold links."""
    return [f"{RESULTS}/linkers/{wildcards.corpus}"] if features_of(wildcards).two_rounds and corpus_of(wildcards).links else []


def gold_links(wildcards):
    if not trained_corpus(wildcards).links:
        raise refusal(f"{wildcards.corpus} has no gold links to learn from: give them under `corpora.{wildcards.corpus}.links`.")
    return corpus_of(wildcards).links


def links_record(wildcards):
    ref = gold_links(wildcards)
    return CONFIG.sources[ref.source].model_dump() if ref.source else {"path": Path(ref.path).name}


def linker_knowledge(wildcards):
    folder = KNOWLEDGE.format(language=corpus_of(wildcards).language)
    tables = ("entities", "names", "anchors", "links", "categories", "redirects")
    return {"tables": [f"{folder}/{table}.parquet" for table in tables], "index": f"{folder}/index/Entity"}
