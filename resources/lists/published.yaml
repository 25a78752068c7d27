# The figures that the two papers report, shown beside ours. Systems and metrics go by our names.

shafieibavani: # ShafieiBavani, Ebrahimi, Wong and Chen 2016
  table1: { questions: 456, snips: 1396, explanations: 3036, documents: 2908 }
  table2:
    sentence: >-
      There is no evidence of increased risk for major bleeding as a result of falls in
      hospitalized patients taking warfarin.
    # MetaMap 2016 on UMLS 2015AB. `word` is our alignment of each row with the sentence.
    rows:
      - { word: evidence, score: 862, concept: No evidence of, type: Qualitative Concept, kept: false }
      - { word: increased, score: 593, concept: Increase, type: Functional Concept, kept: false }
      - { word: risk, score: 593, concept: Risk, type: Idea or Concept, kept: false }
      - { word: major, score: 578, concept: Major, type: Qualitative Concept, kept: false }
      - { word: bleeding, score: 744, concept: Hemorrhage, type: Pathologic Function, kept: true }
      - { word: result, score: 578, concept: Result, type: Functional Concept, kept: false }
      - { word: falls, score: 578, concept: Accidental Falls, type: Injury or Poisoning, kept: true }
      - { word: patients, score: 1000, concept: Hospitalized Patients, type: Patient or Disabled Group, kept: true }
      - { word: taking, score: 966, concept: Take, type: Health Care Activity, kept: true }
      - { word: warfarin, score: 1000, concept: Warfarin, type: Pharmacologic Substance, kept: true }
  table3:
    question: Are major bleeding events from falls more likely in patients on warfarin?
  table4:
    head: { rouge1: 0.2710, rouge2: 0.1723, rougeSU4: 0.1593 }
    random: { rouge1: 0.2623, rouge2: 0.1801, rougeSU4: 0.1509 }
    tail: { rouge1: 0.2866, rouge2: 0.1834, rougeSU4: 0.1607 }
    fastsum: { rouge1: 0.3382, rouge2: 0.2081, rougeSU4: 0.188 }
    lexrank: { rouge1: 0.3407, rouge2: 0.2069, rougeSU4: 0.1938 }
    wordgraph-paper: { rouge1: 0.3985, rouge2: 0.2450, rougeSU4: 0.2259 }
  table5: { rouge1: 0.02104, rouge2: 0.03250, rougeSU4: 0.03079 }
  figure2: { mu: 0.6, eta: 0.4 } # the best values

sarker: # Sarker, Mollá and Paris 2012; ROUGE-L on their own test set
  results:
    l3: { label: L3, mean: 0.159, low: 0.155, high: 0.163, percentile: 60.3 }
    o3: { label: O3, mean: 0.161, low: 0.158, high: 0.165, percentile: 77.5 }
    random: { label: R, mean: 0.158, low: 0.154, high: 0.161, percentile: 50.3 }
    outcomes: { label: O, mean: 0.159, low: 0.155, high: 0.164, percentile: 60.3 }
    sarker-pi: { label: PI, mean: 0.160, low: 0.157, high: 0.164, percentile: 69.4 }
    sarker: { label: PD, mean: 0.166, low: 0.162, high: 0.170, percentile: 97.3 }
  weights: { position: 1.0, length: 0.8, pips: 0.1, pdps: 0.8, mmr: 0.1, relevance: 0.1 }
