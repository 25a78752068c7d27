# Settings for `ebmsum run` in this folder. Answers and scores go to results/.

datasets: # as name: path of a question sheet or a JSON Lines file
  my-questions: questions.csv

# The sheet has one question a row. Its sources are in `files` (search exports or folders, with ";"
# between them) or in `pmids` (fetched from PubMed). With a `reference` answer it is also scored.
# The example in search.ris is invented, and is not medical evidence.

# Below are the defaults. To change one, remove the "# " from its line and from its section's.
