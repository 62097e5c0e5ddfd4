"""The errors that users are meant to see."""


class InputError(Exception):
    """Something that the user gave is wrong. The message says what, where, and how to mend it."""


class NotReadyError(InputError):
    """The request is sound, but something must be done first. The message says what."""


class NotFoundError(InputError):
    """There is no such match, decision or file."""


class LimitError(InputError):
    """The request would pass a limit. The message names it."""


class ConflictError(InputError):
    """Someone else changed the same thing first."""


class ForbiddenError(InputError):
    """The operator does not allow it."""
