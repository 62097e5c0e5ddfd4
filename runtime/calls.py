"""Turns our errors into gRPC status codes, and measures each call."""

from collections.abc import Iterator
from contextlib import contextmanager

import grpc
import redis

from touchline.runtime.metrics import Metrics
from touchline.shared.errors import InputError, NotReadyError


class CallError(Exception):
    def __init__(self, code: grpc.StatusCode, message: str) -> None:
        super().__init__(message)
        self.code = code


@contextmanager
def answering(context: grpc.ServicerContext, metrics: Metrics) -> Iterator[None]:
    try:
        with metrics.failures.count_exceptions(), metrics.seconds.time():
            yield
    except CallError as error:
        context.abort(error.code, str(error))
    except grpc.RpcError as error:
        context.abort(error.code(), error.details() or "")
    except NotReadyError as error:
        context.abort(grpc.StatusCode.FAILED_PRECONDITION, str(error))
    except InputError as error:
        context.abort(grpc.StatusCode.INVALID_ARGUMENT, str(error))
    except redis.RedisError:
        context.abort(grpc.StatusCode.UNAVAILABLE, "Redis cannot be reached. Try again.")
    except OSError as error:
        context.abort(grpc.StatusCode.UNAVAILABLE, f"The store cannot be used: {error.strerror}.")
