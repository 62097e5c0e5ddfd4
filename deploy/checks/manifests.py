"""Reads the manifests and the compose file as their own tools do."""

import os
import subprocess
from functools import cache

import yaml

from tests.commands import ROOT

TOKEN = "token-for-the-checks"
PASSWORD = "password-for-the-checks"


def tool(*command, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, timeout=600, **{"cwd": ROOT, **options}
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@cache
def rendered(overlay):
    return tool("kustomize", "build", f"deploy/kubernetes/{overlay}").stdout


def objects(kind, overlay="keda"):
    return {one["metadata"]["name"]: one for one in yaml.safe_load_all(rendered(overlay)) if one["kind"] == kind}


def composed():
    secrets = {"TOUCHLINE_TOKEN": TOKEN, "REDIS_PASSWORD": PASSWORD, "GRAFANA_PASSWORD": PASSWORD}
    return yaml.safe_load(
        tool("docker-compose", "--env-file", os.devnull, "config", env={"PATH": os.environ["PATH"], **secrets}).stdout
    )
