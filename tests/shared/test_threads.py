import threading
import time
from contextlib import closing
from itertools import count

import pytest

from benchmarks.stack import wait_for
from touchline.shared.platform.threads import ahead


@pytest.mark.parametrize("items", [[], [None, 0, (), False], list(range(100))])
def test_the_same_items_come_in_the_same_order(items):
    assert list(ahead(items, 3)) == items


def test_an_error_comes_after_the_items_before_it():
    source = ahead((1 / number for number in (1, 2, 0, 4)), 4)
    assert [next(source), next(source)] == [1, 0.5]
    with pytest.raises(ZeroDivisionError):
        next(source)


def test_it_runs_only_a_little_ahead_and_leaves_no_thread_behind():
    made, before = [], set(threading.enumerate())
    with closing(ahead((made.append(number) for number in count()), 3)) as source:
        next(source)
        wait_for(lambda: len(made) >= 4)
        time.sleep(0.05)
        assert len(made) == 4
    assert set(threading.enumerate()) <= before


def test_a_slow_item_is_told_to_hurry_before_it_is_waited_for():
    hurried, begun, seen = threading.Event(), threading.Event(), []

    def slow():
        yield "first"
        begun.set()
        seen.append(hurried.wait(20))

    with closing(ahead(slow(), 2, hurried.set)) as source:
        next(source)
        begun.wait(20)
    assert seen == [True]
