# YAGO and whole Wikipedias. docs/knowledge.md describes the keys.
knowledge:
  yago:
    format: yago
    schema_file: {source: yago-schema}
    files:
      - {source: yago-taxonomy}
      - {source: yago-facts}
      - {source: yago-labels}
      # The entities with no English article. Those with an article in German, Spanish or Dutch are kept for that language.
      - {source: yago-beyond-wikipedia}
      - {source: yago-beyond-wikipedia-labels}
    needs_article: true

  # With no `date`, each export is the newest at the time of the first run.
  wikipedia-en: {format: mediawiki, language: en, export: {wiki: enwiki}}
  wikipedia-de: {format: mediawiki, language: de, export: {wiki: dewiki}}
  wikipedia-es: {format: mediawiki, language: es, export: {wiki: eswiki}}
  wikipedia-nl: {format: mediawiki, language: nl, export: {wiki: nlwiki}}

  bllip-clusters: {format: clusters, group: clusters, language: en, file: {source: bllip-clusters}}
  spacy-clusters-en: {format: clusters, group: clusters, language: en, file: {source: spacy-clusters-en}}
  spacy-clusters-de: {format: clusters, group: clusters, language: de, file: {source: spacy-clusters-de}}
  spacy-clusters-es: {format: clusters, group: clusters, language: es, file: {source: spacy-clusters-es}}
