# Real corpora, with knowledge from public name lists and 12,000 Wikipedia pages: 210 MB of downloads.
preset: lite
extends: [parts/corpora, parts/lite-knowledge, parts/sequence-models, parts/senses, parts/encoders]

# The corpora on whose dev splits the `tune` target chose the default training settings.
tuning:
  corpora: [conll2003-en, conll2002-es, conll2002-nl, wnut17]
