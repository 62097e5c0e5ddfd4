"""The protos, the manifests, the compose file and the alerts, each before its own real tool."""

import re
import shutil
import subprocess

import pytest
import trustme
import yaml
from manifests import composed, objects, rendered, tool

from benchmarks.stack import free_ports, running, wait_for
from tests.commands import ROOT
from tests.servers import QUIET
from touchline.shared.platform.serving import stills
from touchline.shared.platform.settings import BRANCHES, SERVICES
from touchline.shared.platform.state import keys, streams
from touchline.shared.platform.workers.jobs import queue_key


def test_the_protos_pass_buf():
    assert tool("buf", "lint").stdout == ""


def test_the_public_api_of_the_first_release_still_holds():
    assert tool("buf", "breaking", "--against", "deploy/checks/first-release.binpb.gz").stdout == ""


def test_prometheus_takes_the_alerts_and_each_is_tested_and_in_the_runbook():
    assert "SUCCESS" in tool("promtool", "check", "config", "deploy/prometheus/prometheus.yml").stdout
    assert "SUCCESS" in tool("promtool", "test", "rules", "deploy/checks/alerts-test.yml").stdout
    (group,) = yaml.safe_load((ROOT / "deploy/prometheus/alerts.yml").read_text())["groups"]
    for path in ("deploy/checks/alerts-test.yml", "docs/runbook.md"):
        assert [rule["alert"] for rule in group["rules"] if rule["alert"] not in (ROOT / path).read_text()] == []


def test_compose_has_every_service_and_publishes_on_loopback_only():
    services = composed()["services"]
    assert set(services) == {*SERVICES, "redis", "prometheus", "grafana"}
    assert {port["host_ip"] for service in services.values() for port in service.get("ports", ())} == {"127.0.0.1"}


def test_each_service_has_its_deployment_and_budget_and_scales_on_a_key_that_exists():
    assert (
        set(objects("Deployment")) == set(objects("PodDisruptionBudget")) == {f"touchline-{name}" for name in SERVICES}
    )
    labels = [
        one["spec"]["template"]["metadata"]["labels"]
        for kind in ("Deployment", "StatefulSet")
        for one in objects(kind).values()
    ]
    for service in objects("Service").values():
        assert sum(service["spec"]["selector"].items() <= own.items() for own in labels) == 1
    triggers = [trigger["metadata"] for one in objects("ScaledObject").values() for trigger in one["spec"]["triggers"]]
    backlogs = {*map(streams.stream_key, (*streams.STAGES, streams.LIVE)), keys.UNCUT, queue_key("jobs")}
    assert {trigger.get("stream") or trigger["listName"] for trigger in triggers} == backlogs


def test_each_service_that_another_calls_has_a_name_and_is_let_in():
    calls = {"desk": {"api"}, "coordinator": {"decision"}, "api": {*BRANCHES, *stills.ORDER}}

    def selects(selector, service):
        listed = [rule["values"] for rule in selector.get("matchExpressions", ()) if rule["operator"] == "In"]
        return service in selector.get("matchLabels", {}).values() or any(service in values for values in listed)

    for caller, called in ((one, other) for one in calls for other in calls[one]):
        assert f"touchline-{called}" in objects("Service")
        assert any(
            selects(policy["spec"]["podSelector"], called) and selects(source.get("podSelector", {}), caller)
            for policy in objects("NetworkPolicy").values()
            for rule in policy["spec"].get("ingress", ())
            for source in rule.get("from", ())
        ), (caller, called)


def test_a_second_cell_scales_on_its_own_redis(tmp_path):
    shutil.copytree(ROOT / "deploy/kubernetes", tmp_path, dirs_exist_ok=True)
    (tmp_path / "second").mkdir()
    (tmp_path / "second/kustomization.yaml").write_text("namespace: second\nresources: [../keda]\n")
    cell = tool("kustomize", "build", tmp_path / "second").stdout
    assert set(re.findall(r"address: (\S+)", cell)) == {"touchline-redis.second.svc:6379"}
    assert set(re.findall(r"namespace: (\S+)", cell)) == {"second"}


@pytest.fixture(scope="module")
def kubectl(tmp_path_factory):
    folder, port, authority = tmp_path_factory.mktemp("cluster"), free_ports(), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem := folder / "server.pem")
    (folder / "tokens.csv").write_text("checks,checks,1,system:masters\n")
    etcd = ["etcd", "--data-dir", folder / "etcd", "--listen-peer-urls", f"http://127.0.0.1:{port + 2}"]
    etcd += [f"--{name}-client-urls=http://127.0.0.1:{port + 1}" for name in ("listen", "advertise")]
    server = [
        "kube-apiserver",
        f"--etcd-servers=http://127.0.0.1:{port + 1}",
        f"--secure-port={port}",
        f"--token-auth-file={folder}/tokens.csv",
    ]
    server += [
        "--bind-address=127.0.0.1",
        "--advertise-address=127.0.0.1",
        "--endpoint-reconciler-type=none",
        "--service-account-issuer=checks",
    ]
    server += ["--service-cluster-ip-range=10.96.0.0/24", "--disable-admission-plugins=ServiceAccount"]
    server += [
        f"--{name}-file={pem}"
        for name in ("tls-cert", "tls-private-key", "service-account-key", "service-account-signing-key")
    ]

    def run(*arguments, text=None):
        command = [
            "kubectl",
            "--kubeconfig=/dev/null",
            f"--server=https://127.0.0.1:{port}",
            f"--certificate-authority={folder}/ca.pem",
        ]
        return subprocess.run(
            [*command, "--token=checks", f"--cache-dir={folder}", *map(str, arguments)],
            input=text,
            capture_output=True,
            text=True,
        )

    with running(etcd, **QUIET), running(server, **QUIET) as process:
        wait_for(lambda: run("get", "--raw", "/readyz").returncode == 0)
        for path in ("deploy/checks/keda-crd.yaml", "deploy/kubernetes/base/namespace.yaml"):
            assert run("apply", "-f", ROOT / path).returncode == 0
        wait_for(lambda: run("get", "scaledobjects").returncode == 0)
        yield lambda text: run(
            "apply", "--dry-run=server", "--warnings-as-errors", "--validate=strict", "-f", "-", text=text
        )
        process.kill()


@pytest.mark.parametrize("overlay", ["base", "keda", "gpu"])
def test_the_api_server_takes_the_manifests_under_restricted_pod_security(kubectl, overlay):
    done = kubectl(rendered(overlay))
    assert (done.returncode, done.stderr, done.stdout.count("deployment.apps/")) == (0, "", len(SERVICES))


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [("runAsNonRoot: true", "runAsNonRoot: false", "PodSecurity"), ("streamLength", "streamLenght", "unknown field")],
)
def test_and_refuses_them_with_a_fault_put_in(kubectl, right, wrong, cause):
    done = kubectl(rendered("keda").replace(right, wrong))
    assert done.returncode and cause in done.stderr
