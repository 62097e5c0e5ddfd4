"""Starts other people's real servers on loopback."""

import json
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import ThreadingHTTPServer
from urllib.error import URLError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

import redis

from benchmarks.stack import free_ports, listens, running, wait_for

QUIET = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
fetch = build_opener(ProxyHandler({})).open


@contextmanager
def redis_server(folder, *options):
    port = free_ports()
    with running(
        ["redis-server", "--bind", "127.0.0.1", "--port", port, "--dir", folder, "--save", "", *options], **QUIET
    ):
        wait_for(lambda: listens(port))
        yield redis.Redis("127.0.0.1", port), f"redis://127.0.0.1:{port}"


@contextmanager
def s3_server(folder):
    """Gives the environment that reaches it. Its one bucket is `touchline`."""
    port, keys = free_ports(), {"accessKey": "touchline", "secretKey": "only-for-tests"}
    folder.mkdir()
    (folder / "s3.json").write_text(
        json.dumps(
            {"identities": [{"name": "test", "credentials": [keys], "actions": ["Admin", "Read", "Write", "List"]}]}
        )
    )
    command = [
        "weed",
        "server",
        "-ip=127.0.0.1",
        f"-dir={folder}",
        "-s3",
        f"-s3.config={folder}/s3.json",
        "-s3.port.iceberg=0",
    ]
    command += ["-master.volumeSizeLimitMB=64", "-volume.max=20", "-volume.preStopSeconds=0", "-master.peers=none"]
    for index, part in enumerate(("master", "volume", "filer", "s3")):
        command += [f"-{part}.port={port + index}", f"-{part}.port.grpc={port + 10 + index}"]
    with running(command, cwd=folder, **QUIET) as process:
        wait_for(lambda: listens(port + 3))
        shell = ["weed", "shell", f"-master=127.0.0.1:{port}.{port + 10}", f"-filer=127.0.0.1:{port + 2}.{port + 12}"]
        subprocess.run(shell, input=b"s3.bucket.create -name touchline\n", timeout=60, check=True, **QUIET)
        try:
            yield {
                "AWS_ENDPOINT": f"http://127.0.0.1:{port + 3}",
                "AWS_ACCESS_KEY_ID": keys["accessKey"],
                "AWS_SECRET_ACCESS_KEY": keys["secretKey"],
                "AWS_REGION": "us-east-1",
            }
        finally:
            process.kill()


@contextmanager
def web_server(handler):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def prometheus(folder, ports, rules):
    """Gives a function that runs a query."""
    port, targets = free_ports(), [f"127.0.0.1:{target}" for target in ports]
    given = {
        "global": {"scrape_interval": "1s", "evaluation_interval": "1s"},
        "rule_files": [str(rules)],
        "scrape_configs": [{"job_name": "touchline", "static_configs": [{"targets": targets}]}],
    }
    (folder / "prometheus.yml").write_text(json.dumps(given))

    def query(expression):
        with suppress(URLError):
            return json.load(fetch(f"http://127.0.0.1:{port}/api/v1/query?query={quote(expression)}"))["data"]["result"]

    command = [
        "prometheus",
        f"--config.file={folder}/prometheus.yml",
        f"--storage.tsdb.path={folder}/series",
        f"--web.listen-address=127.0.0.1:{port}",
    ]
    with running(command, **QUIET):
        wait_for(lambda: query("1"))
        yield query
