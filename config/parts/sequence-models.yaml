# The comparison of sequence models, and segmentation, on real data. docs/sequence-models.md describes the keys.
sequence_models:
  ner: conll2003-en
  pos: en
  segmentation:
    evahan:
      train: {source: evahan-train}
      tests:
        evahan-a: {source: evahan-testa}
        evahan-b: {source: evahan-testb}
      tasks:
        words: [hmm, maxent, memm, native]
        words+pos: [hmm, maxent, memm, native]
      published:
        evahan-a: {words: 91.35, words+pos: 89.30}
      note: >-
        EvaHan's test A is from the Zuo Zhuan, as its training text is, and test B is from other books. The published
        figures are the organisers' CRF baseline, with its own features. Here the last tenth of the training lines
        is held out as dev.
    gsdsimp:
      format: conllu
      train: {source: ud-zh-gsdsimp-dev}
      tests:
        gsdsimp: {source: ud-zh-gsdsimp-test}
      dictionary: {source: jieba-dictionary}
      note: >-
        The GSDSimp models are trained on 450 sentences of the treebank's dev file, not on its training file, with
        jieba's word list as a dictionary. The other 50 are their dev split. Published GSDSimp scores are not comparable.
