"""The one error that users are meant to see."""


class InputError(Exception):
    """Something that the user gave is wrong. The message says what, where, and how to mend it."""
