"""The report: every result of a run on one page, and its tables as TSV and LaTeX."""
