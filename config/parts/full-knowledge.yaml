# YAGO and whole Wikipedias. docs/knowledge.md describes the keys.
knowledge:
  yago:
    format: yago
    schema_file: {source: yago-schema}
    files: [{source: yago-taxonomy}, {source: yago-facts}, {source: yago-labels}]

  # Wikimedia removes old exports: set each `date` to the first of a recent month.
  wikipedia-en: {format: mediawiki, language: en, export: {wiki: enwiki, date: "2026-12-01"}}
  wikipedia-de: {format: mediawiki, language: de, export: {wiki: dewiki, date: "2026-12-01"}}
  wikipedia-es: {format: mediawiki, language: es, export: {wiki: eswiki, date: "2026-12-01"}}
  wikipedia-nl: {format: mediawiki, language: nl, export: {wiki: nlwiki, date: "2026-12-01"}}

  bllip-clusters: {format: clusters, language: en, file: {source: bllip-clusters}}
  spacy-clusters-en: {format: clusters, language: en, file: {source: spacy-clusters-en}}
  spacy-clusters-de: {format: clusters, language: de, file: {source: spacy-clusters-de}}
  spacy-clusters-es: {format: clusters, language: es, file: {source: spacy-clusters-es}}
