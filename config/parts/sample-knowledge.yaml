# Small, generated sources in the real formats. docs/knowledge.md describes the keys.
knowledge:
  yago:
    format: yago
    schema_file: {source: sample-yago-schema}
    files: [{source: sample-yago-taxonomy}, {source: sample-yago-facts}, {source: sample-yago-labels}]
  wikipedia: {format: mediawiki, language: en, file: {source: sample-wikipedia}}
  names: {format: name-list, language: en, file: {source: sample-names}}
  typed-text: {format: typed-text, language: en, file: {source: sample-typed-text}}
  clusters: {format: clusters, language: en, file: {source: sample-clusters}}
