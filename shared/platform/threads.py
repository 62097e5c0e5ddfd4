"""Lets one step of the work run while the next is busy. Results never depend on how the threads are scheduled."""

import ctypes
import os
import platform
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
MOST_FOR_ONE_STAGE = 4
SWITCH_S = 0.0003
"""How long a stage that returns from a library waits for Python's lock. A server's hundreds of threads need longer."""
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def for_one_stage() -> int:
    """Threads for a step that can share its work out. The other stages need the rest of the cores."""
    return min(max(cores() // 2, 1), MOST_FOR_ONE_STAGE)


def calm_libraries() -> None:
    """Call this before they are imported. Our stages run side by side, so their own threads would only spin."""
    for name in ("OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    # Left alone, glibc keeps a heap of freed frames for each thread, or maps fresh pages for every frame.
    if _GLIBC:
        for option, value in ((_M_ARENA_MAX, 1), (_M_MMAP_THRESHOLD, 32 << 20), (_M_TRIM_THRESHOLD, 64 << 20)):
            _GLIBC.mallopt(option, value)


def release_memory() -> None:
    """Hands back the holes that freed frames leave in the heap, which otherwise add up to a third of it."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)


def ahead(items: Iterable[Item], most: int, hurry: Callable[[], object] = lambda: None) -> Generator[Item, None, None]:
    """The same items, of which another thread makes up to `most` early. An error comes out where it arose.

    However it ends, it calls `hurry` and then waits for the item in hand.
    """
    sys.setswitchinterval(SWITCH_S)
    source = ((item,) for item in items)
    thread = ThreadPoolExecutor(1)
    try:
        coming = deque(thread.submit(next, source, None) for _ in range(most))
        while made := coming.popleft().result():
            coming.append(thread.submit(next, source, None))
            yield made[0]
    finally:
        hurry()
        thread.shutdown(cancel_futures=True)
