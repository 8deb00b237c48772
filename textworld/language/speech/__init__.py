"""The form of a spoken line: its words, who it addresses, its moves and their acts."""
