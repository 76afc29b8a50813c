# The frozen transformers behind the Encoder category, at fixed revisions. docs/encoder.md describes the keys.
encoders:
  en: {model: FacebookAI/roberta-base@e2da8e2f811d1448a5b465c236feacd80ffbac7b}
  es: &multilingual {model: FacebookAI/xlm-roberta-base@e73636d4f797dec63c3081bb6ed5c7b0bb3f2089, layers: [8]}
  nl: *multilingual
  de: *multilingual
  sw: *multilingual
