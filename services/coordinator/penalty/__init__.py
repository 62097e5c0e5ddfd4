"""The facts for Law 14."""
