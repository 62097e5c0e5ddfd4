"""The facts for Law 11."""
