# A small comparison, on model-labelled text written for this project. docs/sequence-models.md describes the keys.
sequence_models:
  ner: sample
  pos: en
  segmentation:
    # Named as in the real presets, so that the paths are the same. It holds none of EvaHan's data.
    evahan:
      train: {source: sample-segmentation-train}
      tests:
        sample: {source: sample-segmentation-test}
      dictionary: {source: sample-segmentation-dictionary}
      tasks:
        words: [hmm, maxent, memm, native]
        words+pos: [native]
      note: The segmented text is a few dozen sentences in the style of Classical Chinese, in EvaHan's format.
