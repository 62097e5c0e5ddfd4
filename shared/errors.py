"""The errors that users are meant to see."""


class InputError(Exception):
    """Something that the user gave is wrong. The message says what, where, and how to mend it."""


class NotReadyError(InputError):
    """The request is sound, but something must be done first. The message says what."""
