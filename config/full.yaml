# Real corpora, with knowledge from YAGO and whole Wikipedia exports: for a server or a cluster.
preset: full
extends: [parts/corpora, parts/full-knowledge, parts/sequence-models, parts/senses, parts/encoders]
