# The default preset: a small demonstration that needs no download. README.md beside this file says where each key is described.
preset: sample
extends: [parts/sample-corpora, parts/sample-knowledge, parts/sample-sequence-models, parts/sample-senses, parts/sample-encoders]
