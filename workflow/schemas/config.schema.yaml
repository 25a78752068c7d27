# The shape of config.yaml. Defaults and their meanings stand there, not here.
$defs:
  path: &path {type: [string, "null"], minLength: 1}
  paths: &paths {type: array, items: {type: string, minLength: 1}}
  words: &words {type: array, items: {type: string}}
  share: &share {type: number, minimum: 0, maximum: 1}
  restart: &restart {type: number, exclusiveMinimum: 0, maximum: 1}
  weight: &weight {type: number, minimum: 0}
  count: &count {type: integer, minimum: 1}
  seed: &seed {type: integer, minimum: 0}
  flag: &flag {type: boolean}
  name: &name {type: string, pattern: "^[A-Za-z0-9][A-Za-z0-9_.-]*$"}
  section: &section {type: object, additionalProperties: false}
  by_task: &by_task
    <<: *section
    properties:
      question: &names {type: array, items: *name, uniqueItems: true}
      snip: *names
      abstract: *names

<<: *section
properties:
  ebm: *path
  corpus_url: {type: [string, "null"], minLength: 1}
  umls: *path
  datasets: {type: object, propertyNames: *name, additionalProperties: {type: string, minLength: 1}}
  metamap: *path
  systems: *by_task
  own_systems: *by_task
  variants: {type: object, propertyNames: *name, additionalProperties: {type: object}}
  shards: *count
  share_licensed: *flag
  resources:
    <<: *section
    properties: {wordnet: *path, terminology: *path, tagger: *path}
  terminology:
    <<: *section
    properties: {sources: *words, languages: *words, relations: *words}
  imports:
    <<: *section
    properties: {mesh_xml: *paths, obo: *paths}
  concepts:
    <<: *section
    properties:
      min_score: {type: integer, minimum: 0, maximum: 1000}
      generic_types: *words
  signatures:
    <<: *section
    properties:
      alpha: *restart
      beta: *restart
      iterations: *count
      method: {type: string, enum: [fast, exact]}
      dimensions: *count
      alignment: {type: string, enum: [question, pair]}
  similarity:
    <<: *section
    properties: {mu: *share}
  ranking:
    <<: *section
    properties: {gamma: *share, delta: *share}
  clustering:
    <<: *section
    properties: {enabled: *flag, neighbours: *count, seed: *seed}
  pos_lm:
    <<: *section
    properties:
      order: {type: integer, minimum: 3, maximum: 7}
      corpus: *paths
  compression:
    <<: *section
    properties: {enabled: *flag, paths: *count, min_words: *count, synonyms: *flag, eta: *share}
  budget:
    <<: *section
    properties:
      sentences: *count
      words: {type: [integer, "null"], minimum: 1}
      share: {type: [number, "null"], exclusiveMinimum: 0, maximum: 1}
      extra: {type: integer, minimum: 0}
  baselines:
    <<: *section
    properties: {seed: *seed}
  sarker:
    <<: *section
    properties:
      position: *weight
      length: *weight
      pips: *weight
      pdps: *weight
      mmr: *weight
      relevance: *share
  training:
    <<: *section
    properties:
      min_questions: {type: integer, minimum: 20}
      piboso: *path
      lm_text: *path
  evaluation:
    <<: *section
    properties:
      resamples: {type: integer, minimum: 100}
      seed: *seed
