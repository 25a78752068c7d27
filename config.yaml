# Settings of the workflow, and the defaults of the command line and the Python API.
# Equations are those of ShafieiBavani et al. 2016. docs/configuration.md says how to override them.

ebm: null # folder with ClinicalInquiries.xml and Abstracts/; null looks in resources/ebm
umls: null # a licensed release (META folder or zip) in place of the open terminology
corpus_url: null # where `snakemake download_corpus` fetches it; null is its SourceForge project
datasets: {} # your own, as name: path of a question sheet or a JSON Lines file
metamap: null # MetaMap or MetaMapLite output, in place of our concept mapper; needs `umls`

systems: # what answers each task
  question: [findings, wordgraph, wordgraph-paper, sarker, fastsum, lexrank, sumy, head, random, tail, oracle]
  snip: [findings, wordgraph, wordgraph-paper, fastsum, lexrank, sumy, head, random, tail, oracle]
  abstract: [findings, sarker, sarker-pi, l3, o3, outcomes, random, oracle]
own_systems: {} # as task: [names], each answered by a rule of yours

variants: {} # further configurations to compare, as name: {section: {key: value}}
shards: 2 # jobs per split and stage
share_licensed: false # whether --cache may hold what was built from `umls`

resources: # a folder in place of each download
  wordnet: null
  terminology: null
  tagger: null

terminology:
  sources: [] # source vocabularies (SAB) to keep; empty keeps all
  languages: [ENG]
  relations: [] # REL values that become edges; empty keeps all

imports: # added to the open terminology
  mesh_xml: []
  obo: []

concepts:
  min_score: 500 # of 1000; an exact match that only modifies its phrase scores about 600
  generic_types: # dropped from signatures
    - Quantitative Concept
    - Qualitative Concept
    - Temporal Concept
    - Functional Concept
    - Idea or Concept
    - Intellectual Product
    - Mental Process
    - Spatial Concept
    - Language

signatures:
  alpha: 0.15 # Eq. 1, restart probability on WordNet
  beta: 0.15 # Eq. 2, restart probability on the terminology
  iterations: 30 # of the exact method
  method: fast # or exact
  dimensions: 5000
  alignment: question # or pair, as in the paper

similarity:
  mu: 0.6 # Eq. 4, weight of the terminology

ranking:
  gamma: 0.4 # Eq. 5, weight of the question
  delta: 0.5 # lowest score kept, as a share of the highest

clustering:
  enabled: true
  neighbours: 2 # edges that each sentence keeps before Chinese Whispers
  seed: 0

pos_lm:
  order: 7
  corpus: [] # JATS, JSON Lines or plain text, as files or folders; empty uses the shipped tags

compression:
  enabled: true
  paths: 50
  min_words: 8
  synonyms: true
  eta: 0.4 # Eq. 10, weight of key phrases against the language model

budget: # words, else share, takes the place of sentences when set
  sentences: 3
  words: null
  share: null # of the source's words; the paper mentions 0.3
  extra: 3 # sentences that `findings` may add to an unscored answer

baselines:
  seed: 0

sarker: # Sarker, Mollá and Paris 2012
  position: 1.0
  length: 0.8
  pips: 0.1
  pdps: 0.8
  mmr: 0.1
  relevance: 0.1 # λ of MMR

training:
  min_questions: 100 # a dataset with fewer references in `train` and `dev` uses the shipped models
  piboso: null # NICTA-PIBOSO folder; null uses the shipped classifier
  lm_text: null # folder of full texts, for the shipped tags and for one ablation

evaluation:
  resamples: 2000
  seed: 0
