# The real corpora, and the treebanks for their languages. docs/corpora.md describes the keys.
corpora:
  conll2003-en:
    language: en
    train: {source: conll2003-en-train}
    dev: {source: conll2003-en-dev}
    test: {source: conll2003-en-test}
    links: {source: aida-links}
  conll2003-de:  # Licensed: give `train`, `dev` and `test`.
    language: de
  conll2002-es:
    language: es
    sentences_per_document: 100  # It marks no documents. On dev, runs of 100 sentences did better than runs of 20.
    train: {source: conll2002, member: conll2002/esp.train}
    dev: {source: conll2002, member: conll2002/esp.testa}
    test: {source: conll2002, member: conll2002/esp.testb}
  conll2002-nl:
    language: nl
    train: {source: conll2002, member: conll2002/ned.train}
    dev: {source: conll2002, member: conll2002/ned.testa}
    test: {source: conll2002, member: conll2002/ned.testb}
  muc7:  # Licensed (LDC2001T02): give `train`, `dev` and `test`.
    language: en
    format: muc
  ieer:
    language: en
    format: muc
    # It has no official split. This one is by date, because a day's newswire repeats its stories.
    train: {source: ieer, members: [ieer/APW_19980314, ieer/NYT_19980315, ieer/NYT_19980403]}
    dev: {source: ieer, member: ieer/NYT_19980407}
    test: {source: ieer, members: [ieer/APW_19980424, ieer/APW_19980429]}
  wnut17:
    language: en
    sentences_per_document: 1  # Neighbouring posts have nothing to do with each other.
    train: {source: wnut17-train}
    dev: {source: wnut17-dev}
    test: {source: wnut17-test}
  wikigold:
    language: en
    models_from: conll2003-en
    test: {source: wikigold}
  # Corpora from other domains. The target `domains` scores them, and `paper` leaves them out.
  bc5cdr:
    language: en.biomedical  # English, with a dictionary of chemicals and diseases as well.
    study: domains
    train: {source: bc5cdr-train}
    dev: {source: bc5cdr-dev}
    test: {source: bc5cdr-test}
  crossner-ai:
    language: en
    study: domains
    sentences_per_document: 1  # Neighbouring sentences come from different articles.
    train: {source: crossner-ai-train}
    dev: {source: crossner-ai-dev}
    test: {source: crossner-ai-test}
  crossner-music:
    language: en
    study: domains
    sentences_per_document: 1  # Neighbouring sentences come from different articles.
    train: {source: crossner-music-train}
    dev: {source: crossner-music-dev}
    test: {source: crossner-music-test}
  crossner-politics:
    language: en
    study: domains
    sentences_per_document: 1  # Neighbouring sentences come from different articles.
    train: {source: crossner-politics-train}
    dev: {source: crossner-politics-dev}
    test: {source: crossner-politics-test}
  masakhaner-sw:
    language: sw
    study: domains
    train: {source: masakhaner-sw-train}
    dev: {source: masakhaner-sw-dev}
    test: {source: masakhaner-sw-test}
  fashion-brands:
    language: en
    study: domains
    train: {source: fashion-brands-train}
    test: {source: fashion-brands-test}

treebanks:
  en:
    train: {source: ud-en-ewt-train}
    dev: {source: ud-en-ewt-test}
  de:
    train: {source: ud-de-gsd-dev}
    dev: {source: ud-de-gsd-test}
  es:
    train: {source: conll2002, member: conll2002/esp.train}
    dev: {source: conll2002, member: conll2002/esp.testa}
  nl:
    train: {source: conll2002, member: conll2002/ned.train}
    dev: {source: conll2002, member: conll2002/ned.testa}

# docs/experiments.md describes the keys. These three apply on top of the default grid.
experiments:
  other_engines: [crfsuite]
  leave_out_from: A+Name+KB+Entity
  seeds: 3
