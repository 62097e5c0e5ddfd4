"""The facts for Law 12."""
