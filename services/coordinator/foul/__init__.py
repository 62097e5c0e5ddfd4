"""The facts of a challenge, for Law 12."""
