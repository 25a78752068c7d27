"""One reader per file format. Their errors leave the name of the file to the caller."""
