"""Serves the desk over HTTP, and keeps other sites out of it."""

import threading
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from cheroot import wsgi
from cheroot.ssl.builtin import BuiltinSSLAdapter
from flask import Flask, Response, abort, request, send_file, send_from_directory
from werkzeug.exceptions import ClientDisconnected, HTTPException

from touchline.channels import is_loopback
from touchline.errors import InputError
from touchline.services.desk import relay
from touchline.shared import report
from touchline.shared.platform.serving.access import renewals
from touchline.shared.platform.serving.logs import log
from touchline.shared.platform.serving.probes import is_serving
from touchline.shared.platform.serving.service import Service, Work
from touchline.shared.platform.settings import address, peer

PAGE = Path(__file__).with_name("page")
# Each open page holds one thread for its watch.
THREADS = 128
SPARE_THREADS = 28
SILENCE_S = 60
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src 'self' blob: data:; media-src blob:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _application(service: Service) -> Flask:
    app = Flask(__name__, static_folder=None)

    @app.before_request
    def keep_others_out() -> None:
        """There are no cookies to ride on. Another site cannot add our header, since we answer no preflight; nor can it
        become our origin by pointing its own name here, since that name is refused unless a token is needed anyway."""
        if not service.settings.tokens and not is_loopback(urlsplit(f"//{request.host}").hostname or ""):
            abort(403, "Open the desk at 127.0.0.1 or localhost.")
        if request.path.startswith("/api/"):
            if (
                "Touchline-Desk" not in request.headers
                or request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"
            ):
                abort(403, "Only the desk's own page may call this.")
            if service.tokens.caller(request.headers.get("Authorization", "")) is None:
                abort(401, "A valid token is needed.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.after_request
    def discard_rest(response: Response) -> Response:
        """The server would read the rest of a refused body into memory whole, except after a 413, when it hangs up.
        A refused upload is read away in pieces, since a browser shows the reason only once it has sent it all."""
        if (request.content_length or 0) > relay.LARGEST_REQUEST_BYTES:
            if request.endpoint != "api.upload" or response.status_code in (401, 403):
                response.status_code = 413
            else:
                with suppress(ClientDisconnected):
                    while request.stream.read(relay.CHUNK_BYTES):
                        pass
        return response

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[dict[str, str], int]:
        return {
            "code": "UNAUTHENTICATED" if error.code == 401 else "REFUSED",
            "message": error.description or "",
        }, error.code or 500

    app.add_url_rule("/", "page", lambda: send_from_directory(PAGE, "index.html"))
    app.add_url_rule("/look.css", "look", lambda: send_file(Path(report.__file__).with_name("look.css")))
    app.add_url_rule("/<name>", "file", lambda name: send_from_directory(PAGE, name))
    app.register_blueprint(
        relay.routes(service.channel_to("api"), service.tokens, THREADS - SPARE_THREADS), url_prefix="/api"
    )
    return app


def start(service: Service) -> Work:
    settings, running = service.settings, service.running
    server = wsgi.Server(
        (settings.host, settings.port),
        _application(service),
        THREADS,
        "Touchline",
        request_queue_size=128,
        timeout=SILENCE_S,
        shutdown_timeout=2,
    )
    server.max_request_header_size = 65_536
    server.error_log = lambda msg="", level=20, traceback=False: log.log(level - 10, "%s", msg)
    if settings.tls_cert:
        server.ssl_adapter = BuiltinSSLAdapter(str(settings.tls_cert), str(settings.tls_key))

    def work() -> None:
        try:
            server.prepare()
        except OSError as error:
            raise InputError(
                f"The desk cannot listen on {address(settings.host, settings.port)}. Is the port in use?"
            ) from error
        threading.Thread(target=server.serve, daemon=True).start()
        renewed = renewals(settings.tls_cert, settings.tls_key) if settings.tls_cert else lambda: False
        while not running.stop.is_set():
            if renewed():
                server.ssl_adapter = BuiltinSSLAdapter(str(settings.tls_cert), str(settings.tls_key))
            running.set_ready(ready := is_serving(peer(settings.peers, "api")))
            running.stop.wait(2.0 if ready else 0.3)
        server.stop()

    return work
