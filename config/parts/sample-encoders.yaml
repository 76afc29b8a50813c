# A small encoder for trying the Encoder category on the sample. Only a target that needs it downloads it (90 MB).
encoders:
  en: {model: sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41, shards: 2}

encoder_study:
  features: [A, A+Name+KB+Entity]
  distillation: {features: A+Context, labelled_share: 0.25}
