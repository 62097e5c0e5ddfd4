"""What happens around every gRPC call: its token is checked, it is measured, and our errors become status codes."""

import errno
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc
import redis

from touchline import errors
from touchline.shared.platform.serving.access import CALLER, Caller, Tokens
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.serving.metrics import Metrics

READING = ("Get", "List", "Watch", "Download", "Evaluate", "Detect", "Estimate", "Classify", "ServerReflectionInfo")
EVALUATE_THREADS = 2
_Code = grpc.StatusCode
_CODES = {
    errors.NotReadyError: _Code.FAILED_PRECONDITION,
    errors.NotFoundError: _Code.NOT_FOUND,
    errors.ForbiddenError: _Code.PERMISSION_DENIED,
    errors.LimitError: _Code.RESOURCE_EXHAUSTED,
    errors.ConflictError: _Code.ABORTED,
}


class UnavailableError(Exception):
    """The caller should try again, and will reach another copy."""


class RevokedError(Exception):
    """The call's token has been taken away or changed since the call began."""


def _status(error: Exception) -> tuple[grpc.StatusCode, str]:
    if isinstance(error, RevokedError):
        return _Code.UNAUTHENTICATED, "The token has been revoked or changed."
    if isinstance(error, errors.InputError):
        return _CODES.get(type(error), _Code.INVALID_ARGUMENT), str(error)
    if isinstance(error, grpc.RpcError):
        # One with no code is the caller's own stream, broken off.
        return (error.code(), error.details() or "") if hasattr(error, "code") else (_Code.CANCELLED, "")
    if isinstance(error, redis.RedisError):
        if isinstance(error, redis.OutOfMemoryError):
            return _Code.RESOURCE_EXHAUSTED, "Redis is full. Delete matches, or try again later."
        return _Code.UNAVAILABLE, "Redis cannot be reached. Try again."
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            return _Code.RESOURCE_EXHAUSTED, "The store is full. Delete matches, or try again later."
        return _Code.UNAVAILABLE, f"The store cannot be used: {error.strerror}."
    if isinstance(error, UnavailableError):
        return _Code.UNAVAILABLE, str(error)
    log.error("a call failed", exc_info=error)
    return _Code.INTERNAL, "Touchline has a fault. The server's log has the details."


def caller_of(tokens: Tokens, metadata: Any) -> Caller | None:
    return tokens.caller(next((value for name, value in metadata or () if name == "authorization"), ""))


def _refusal(code: grpc.StatusCode, message: str) -> Any:
    return grpc.stream_stream_rpc_method_handler(lambda _, context: context.abort(code, message))


class Guard(grpc.ServerInterceptor):
    def __init__(self, tokens: Tokens, metrics: Metrics) -> None:
        self._tokens, self._metrics = tokens, metrics
        self._wrapped: dict[str, Any] = {}

    def intercept_service(self, continuation: Callable[[Any], Any], handler_call_details: Any) -> Any:
        method = handler_call_details.method
        if method.startswith("/grpc.health."):
            return continuation(handler_call_details)
        if (caller := caller_of(self._tokens, handler_call_details.invocation_metadata)) is None:
            return _refusal(_Code.UNAUTHENTICATED, "A valid token is needed.")
        if not caller.may_write and not method.rpartition("/")[2].startswith(READING):
            return _refusal(_Code.PERMISSION_DENIED, "This token may only read.")
        if method not in self._wrapped and (handler := continuation(handler_call_details)):
            self._wrapped[method] = self._wrap(method, handler)
        return self._wrapped.get(method)

    def _wrap(self, method: str, handler: Any) -> Any:
        kind = "_".join(
            "stream" if streaming else "unary" for streaming in (handler.request_streaming, handler.response_streaming)
        )
        behaviour = getattr(handler, kind)

        def once(request: Any, context: grpc.ServicerContext) -> Any:
            started_s = time.perf_counter()
            try:
                self._admit(context)
                return behaviour(request, context)
            except Exception as error:
                self._refuse(error, context)
            finally:
                if not handler.request_streaming:
                    self._metrics.seconds.observe(time.perf_counter() - started_s)

        def streamed(request: Any, context: grpc.ServicerContext) -> Iterator[Any]:
            try:
                caller = self._admit(context)
                for response in behaviour(request, context):
                    if caller_of(self._tokens, context.invocation_metadata()) != caller:
                        raise RevokedError
                    yield response
            except Exception as error:
                self._refuse(error, context)

        if method.endswith("/Evaluate"):
            # It never waits for anything, so more threads would only fight over the interpreter.
            vars(once)["experimental_thread_pool"] = ThreadPoolExecutor(EVALUATE_THREADS)
        return handler._replace(**{kind: streamed if handler.response_streaming else once})

    def _admit(self, context: grpc.ServicerContext) -> Caller:
        if (caller := caller_of(self._tokens, context.invocation_metadata())) is None:
            raise RevokedError
        CALLER.set(caller)
        return caller

    def _refuse(self, error: Exception, context: grpc.ServicerContext) -> None:
        code, message = _status(error)
        self._metrics.failures.inc(code in (_Code.INTERNAL, _Code.UNAVAILABLE))
        context.abort(code, message[:1500])
