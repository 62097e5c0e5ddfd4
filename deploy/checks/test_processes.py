"""The Dockerfile's steps, and each container's command and settings, as plain processes under a folder of their own."""

import os
import re
import shutil
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
import trustme
from grpc_health.v1 import health_pb2, health_pb2_grpc
from manifests import PASSWORD, TOKEN, composed, objects, tool

from benchmarks.stack import free_ports, listens, running, wait_for
from tests.calls import finished
from tests.clips import numbered_clip
from tests.commands import ROOT
from tests.feeds import through_ball
from touchline.channels import open_channel
from touchline.cli.match_file import load_setup
from touchline.client import Client
from touchline.shared.platform import settings
from touchline.shared.platform.serving.probes import is_serving
from touchline.v1.api_pb2 import MATCH_STATE_FINISHED
from touchline.v1.decision_pb2 import VERDICT_OFFENCE


def under(root, text):
    return re.sub(r'(^|[\s="])(/(?:opt|source|store|secrets|data|tokens\.csv|tmp)\b)', rf"\1{root}\2", text)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """Its root, and the environment that it gives a container."""
    root, variables = tmp_path_factory.mktemp("image"), {}
    (root / "source").mkdir()
    for name in re.findall(r"(?m)^!(.*)", (ROOT / ".dockerignore").read_text()):
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, root / "source" / name)
    builder = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {
        "PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}",
    }
    steps = re.findall(r"(?m)^([A-Z]+) (.*)", (ROOT / "deploy" / "Dockerfile").read_text())
    for step, text in ((step, under(root, text)) for step, text in steps):
        if step == "RUN":
            tool("sh", "-c", text, cwd=root, env=builder)
        elif step in ("ARG", "ENV"):
            name, _, value = text.replace("$PATH", os.environ["PATH"]).partition("=")
            (builder if step == "ARG" else variables)[name] = value
    assert ("USER", "10001:10001") in steps and ("ENTRYPOINT", '["touchline"]') in steps
    shutil.rmtree(root / "source")
    return root, variables


def from_kubernetes(root):
    """The Secrets are made here as docs/operating.md says, with a folder for the store."""
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(root / "ca.pem")
    files = {
        "touchline-tokens": {"tokens.csv": f"name,access,token\nchecks,write,{TOKEN}\n".encode()},
        "touchline-tls": {
            "tls.crt": certificate.cert_chain_pems[0].bytes(),
            "tls.key": certificate.private_key_pem.bytes(),
        },
    }
    sources = {name: one["data"] for name, one in objects("ConfigMap").items()}
    sources |= {"touchline-store": {"TOUCHLINE_STORE": "/store/cluster"}, "touchline-redis": {"password": PASSWORD}}
    for name, one in (objects("StatefulSet") | objects("Deployment")).items():
        pod, variables = one["spec"]["template"]["spec"], {}
        (container,) = pod["containers"]

        def expanded(text, variables=variables):
            return re.sub(r"\$\((\w+)\)", lambda found: variables.get(found[1], found[0]), text)

        for source in container.get("envFrom", ()):
            variables |= sources[next(iter(source.values()))["name"]]
        for given in container["env"]:
            key = given.get("valueFrom", {}).get("secretKeyRef")
            variables[given["name"]] = sources[key["name"]][key["key"]] if key else expanded(given["value"])
        secrets = {
            volume["name"]: files[volume["secret"]["secretName"]]
            for volume in pod.get("volumes", ())
            if "secret" in volume
        }
        for mount in container["volumeMounts"]:
            (folder := Path(under(root, mount["mountPath"]))).mkdir(parents=True, exist_ok=True)
            for file, content in secrets.get(mount["name"], {}).items():
                (folder / file).write_bytes(content)
        probes = [
            container[kind]["grpc"]
            for kind in ("startupProbe", "livenessProbe", "readinessProbe")
            if "grpc" in container.get(kind, ())
        ]
        yield name.removeprefix("touchline-"), list(map(expanded, container["args"])), variables, probes


def from_compose(root):
    file = composed()
    (root / "data").mkdir(exist_ok=True)
    for name in ("redis", *settings.SERVICES):
        service = file["services"][name]
        for config in service.get("configs", ()):
            Path(under(root, config["target"])).write_text(file["configs"][config["source"]]["content"])
        yield name, service["command"], service.get("environment", {}), []


def on_loopback(text, name, first):
    """Each container has the same ports on a host of its own. Here they share one host, so each gets its own ports."""
    text = re.sub(r"dns:///.*\{service\}:20060", f"127.0.0.1:{first}", text).replace("0.0.0.0", "127.0.0.1")
    text = re.sub(r"@[\w-]*redis:", "@127.0.0.1:", text)
    ports = {"6379": settings.redis_port(first), "20051": first, "20052": first + 1}
    if name != "redis":
        ports |= {"20060": settings.grpc_port(name, first), "20070": settings.metrics_port(name, first)}
    return re.sub(r"\b\d{4,5}$", lambda found: str(ports.get(found[0], found[0])), text)


@pytest.mark.parametrize("containers", [from_kubernetes, from_compose])
def test_the_containers_decide_a_match(image, tmp_path, containers):
    (root, inherited), first, probed = image, free_ports(), []
    with ExitStack() as held:
        for name, arguments, variables, probes in containers(root):
            command = [*arguments, "--bind", "127.0.0.1"] if name == "redis" else ["touchline", *arguments]
            environment = inherited | {
                key: under(root, on_loopback(value, name, first)) for key, value in variables.items()
            }
            held.enter_context(
                running([under(root, on_loopback(word, name, first)) for word in command], env=environment, cwd=root)
            )
            probed += [(on_loopback(str(probe["port"]), name, first), probe.get("service", "")) for probe in probes]
        wait_for(
            lambda: all(is_serving(f"127.0.0.1:{settings.grpc_port(name, first)}") for name in settings.SERVICES), 240
        )
        for port, service in probed:
            with open_channel(f"127.0.0.1:{port}") as channel:
                answer = health_pb2_grpc.HealthStub(channel).Check(
                    health_pb2.HealthCheckRequest(service=service), timeout=10
                )
                assert answer.status == answer.SERVING
        with Client(f"127.0.0.1:{first}", TOKEN, root / "ca.pem" if probed else None) as client:
            assert [made.verdict for made in client.decisions(finished(client, tmp_path, through_ball()))] == [
                VERDICT_OFFENCE
            ]
            video = numbered_clip(tmp_path / "clip.mp4", 10)
            assert client.wait(client.submit(load_setup(None, [video]), [video])).state == MATCH_STATE_FINISHED
        assert listens(settings.public_port("desk", first))
