"""Tells trouble that will pass from a fault of the work itself."""

import av

_PASSING = ("UNAVAILABLE", "DEADLINE_EXCEEDED", "CANCELLED", "RESOURCE_EXHAUSTED")


def is_outage(error: Exception) -> bool:
    """Stages ask this too, and import neither gRPC nor Redis. So their errors are told by their look."""
    if callable(code := getattr(error, "code", None)):
        return code().name in _PASSING
    # A full disk may be freed, but a deleted file will not come back and a broken video will not mend.
    of_store = isinstance(error, OSError) and not isinstance(error, FileNotFoundError | av.FFmpegError)
    return of_store or type(error).__module__.startswith("redis.")
