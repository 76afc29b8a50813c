# A small word-sense study on model-labelled sentences written for this project. docs/senses.md describes the keys.
senses:
  corpora:
    sample: {language: en, train: {source: sample-senses}}
  # The sample has no POS tags, which are all that T3 to T5 add.
  templates:
    T1: {words: 1}
    T2: {words: 2}
    T6: {words: 2, pos: 2, pairs: 2, bigrams: 2, bag: 5}
  classifiers:
    folds: 3
