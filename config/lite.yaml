# Real corpora, with knowledge from public name lists and 12,000 Wikipedia pages: 210 MB of downloads.
preset: lite
extends: [parts/corpora, parts/lite-knowledge, parts/sequence-models, parts/senses]
