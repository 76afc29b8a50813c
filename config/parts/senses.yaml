# The word-sense study on real data. docs/senses.md describes the keys.
senses:
  corpora:
    zuozhuan:
      format: zuozhuan
      train: {source: zuozhuan-senses-train}
      test: {source: zuozhuan-senses-test}
      segmenter: evahan
    interest: {format: senseval, language: en, encoder: en, train: {source: senseval, member: senseval/interest.pos}}
    line: {format: senseval, language: en, encoder: en, train: {source: senseval, member: senseval/line.pos}}
    line-balanced: {format: senseval, language: en, encoder: en, train: {source: senseval, member: senseval/line.pos}, balanced: true}
    hard: {format: senseval, language: en, encoder: en, train: {source: senseval, member: senseval/hard.pos}}
    serve: {format: senseval, language: en, encoder: en, train: {source: senseval, member: senseval/serve.pos}}
  templates:
    T1: {words: 1}
    T2: {words: 2}
    T3: {words: 1, pos: 1}
    T4: {words: 2, pos: 2}
    T5: {words: 2, pos: 2, pairs: 2}
    T6: {words: 2, pos: 2, pairs: 2, bigrams: 2, bag: 5}
