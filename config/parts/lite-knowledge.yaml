# A name list with no `language` counts for every language. docs/knowledge.md describes the keys.
knowledge:
  enwik8: {format: mediawiki, language: en, file: {source: enwik8}, truncated: true}

  # Wikipedia titles of places and organizations, among pages that are no articles.
  bibie-wiki-locations: &titles
    format: name-list
    file: {source: bibie-wiki-locations}
    type: LOC
    holds: titles
    wikipedia: en
    group: wikipedia-titles
    html_entities: true
    skip: '^(Category|Template|Image|User|Wikipedia|Portal):|^Lists? of '
    remove: ',.*'
  bibie-wiki-locations-redirects: {<<: *titles, file: {source: bibie-wiki-locations-redirects}, holds: redirects}
  bibie-wiki-organizations: &organizations {<<: *titles, file: {source: bibie-wiki-organizations}, type: ORG, remove: null}
  bibie-wiki-organizations-redirects: {<<: *organizations, file: {source: bibie-wiki-organizations-redirects}, holds: redirects}

  # Wikipedia titles of people, and of bands: in the Italian list, Europe is one.
  people-en-2kb: {format: name-list, file: {source: people-en-2kb}, type: PER, holds: titles, wikipedia: en, group: people}
  people-en-5kb: {format: name-list, file: {source: people-en-5kb}, type: PER, holds: titles, wikipedia: en, group: people}
  people-de: {format: name-list, file: {source: people-de}, type: PER, holds: titles, types_articles: phrases, wikipedia: de, group: people}
  people-es: {format: name-list, file: {source: people-es}, type: PER, holds: titles, types_articles: phrases, wikipedia: es, group: people}
  people-fr: {format: name-list, file: {source: people-fr}, type: PER, holds: titles, types_articles: phrases, wikipedia: fr, group: people}
  people-it: {format: name-list, file: {source: people-it}, type: PER, holds: titles, types_articles: phrases, wikipedia: it, group: people}
  people-pt: {format: name-list, file: {source: people-pt}, type: PER, holds: titles, types_articles: phrases, wikipedia: pt, group: people}

  # Plain lists.
  bibie-known-country: {format: name-list, file: {source: bibie-known-country}, type: LOC, remove: '\.$', types_articles: all, group: bibie-known}
  bibie-known-state: {format: name-list, file: {source: bibie-known-state}, type: LOC, remove: '\.$', types_articles: all, group: bibie-known}
  bibie-known-place: {format: name-list, file: {source: bibie-known-place}, type: LOC, remove: '\.$', types_articles: all, group: bibie-known}
  bibie-known-nationalities: {format: name-list, file: {source: bibie-known-nationalities}, type: MISC, group: bibie-known}
  bibie-known-names-big: {format: name-list, file: {source: bibie-known-names-big}, type: PER, group: bibie-known}
  twitter-nlp-facility: {format: name-list, file: {source: twitter-nlp-facility}, type: LOC, group: twitter-nlp}
  twitter-nlp-film-film: {format: name-list, file: {source: twitter-nlp-film-film}, type: MISC, group: twitter-nlp}
  twitter-nlp-government-politician: {format: name-list, file: {source: twitter-nlp-government-politician}, type: PER, remove: ',.*', group: twitter-nlp}
  twitter-nlp-sports-pro-athlete: {format: name-list, file: {source: twitter-nlp-sports-pro-athlete}, type: PER, group: twitter-nlp}
  twitter-nlp-sports-sports-team: {format: name-list, file: {source: twitter-nlp-sports-sports-team}, type: ORG, group: twitter-nlp}
  twitter-nlp-government-government-agency: {format: name-list, file: {source: twitter-nlp-government-government-agency}, type: ORG, group: twitter-nlp}
  twitter-nlp-education-university: {format: name-list, file: {source: twitter-nlp-education-university}, type: ORG, group: twitter-nlp}
  twitter-nlp-book-newspaper: {format: name-list, file: {source: twitter-nlp-book-newspaper}, type: ORG, group: twitter-nlp}
  twitter-nlp-sports-sports-league: {format: name-list, file: {source: twitter-nlp-sports-sports-league}, type: MISC, group: twitter-nlp}
  twitter-nlp-time-recurring-event: {format: name-list, file: {source: twitter-nlp-time-recurring-event}, type: MISC, group: twitter-nlp}
  twitter-nlp-people-person-lastnames: {format: name-list, file: {source: twitter-nlp-people-person-lastnames}, type: PER, types_articles: none, group: twitter-nlp}
  annie-company: {format: name-list, file: {source: annie-company}, type: ORG, html_entities: true, types_articles: all, group: annie}
  annie-country-adj: {format: name-list, file: {source: annie-country-adj}, type: MISC, remove: ':.*', group: annie}
  annie-city: {format: name-list, file: {source: annie-city}, type: LOC, types_articles: all, group: annie}
  grobid-funders: {format: name-list, file: {source: grobid-funders}, type: ORG}

  # Chemicals and diseases. Its authors cut the list down to the names in BC5CDR's text, so it stands behind no other corpus.
  bc5cdr-dictionary:
    format: name-list
    language: en.biomedical
    file: {source: bc5cdr-dictionary}
    type_column: 1
    name_column: 2
    types_articles: none

  # Wikipedia text with typed mentions: index, token, tag.
  wikineural-en:
    format: typed-text
    group: wikineural
    language: en
    token_column: 1
    files: [{source: wikineural-en-val}, {source: wikineural-en-test}]
  wikineural-de:
    format: typed-text
    group: wikineural
    language: de
    token_column: 1
    files: [{source: wikineural-de-val}, {source: wikineural-de-test}]
  wikineural-es:
    format: typed-text
    group: wikineural
    language: es
    token_column: 1
    files: [{source: wikineural-es-val}, {source: wikineural-es-test}]
  wikineural-nl:
    format: typed-text
    group: wikineural
    language: nl
    token_column: 1
    files: [{source: wikineural-nl-val}, {source: wikineural-nl-test}]
  wikiann-en:
    format: typed-text
    group: wikiann
    language: en
    token_column: 1
    files: [{source: wikiann-en-train}, {source: wikiann-en-val}, {source: wikiann-en-test}]
  wikiann-de:
    format: typed-text
    group: wikiann
    language: de
    token_column: 1
    files: [{source: wikiann-de-train}, {source: wikiann-de-val}, {source: wikiann-de-test}]
  wikiann-es:
    format: typed-text
    group: wikiann
    language: es
    token_column: 1
    files: [{source: wikiann-es-train}, {source: wikiann-es-val}, {source: wikiann-es-test}]
  wikiann-nl:
    format: typed-text
    group: wikiann
    language: nl
    token_column: 1
    files: [{source: wikiann-nl-train}, {source: wikiann-nl-val}, {source: wikiann-nl-test}]

  bllip-clusters: {format: clusters, group: clusters, language: en, file: {source: bllip-clusters}}
  spacy-clusters-en: {format: clusters, group: clusters, language: en, file: {source: spacy-clusters-en}}
  spacy-clusters-de: {format: clusters, group: clusters, language: de, file: {source: spacy-clusters-de}}
  spacy-clusters-es: {format: clusters, group: clusters, language: es, file: {source: spacy-clusters-es}}
