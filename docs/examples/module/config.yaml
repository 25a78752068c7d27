systems:
  question: [wordgraph, lexrank]
  snip: []
  abstract: []
own_systems:
  question: [longest]
