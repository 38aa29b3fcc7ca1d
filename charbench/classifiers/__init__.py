"""The readers: small local classifiers that turn transcripts into readings."""
