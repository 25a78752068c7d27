"""Documents, questions and one reader per file format."""
