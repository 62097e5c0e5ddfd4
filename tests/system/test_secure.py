"""A stack as a team runs it: TLS, tokens, S3 and retention. Every connection that it opens is recorded."""

import json
import os
import re
import ssl
import subprocess
import zipfile
from contextlib import closing
from http.client import HTTPSConnection

import grpc
import obstore
import pytest
import trustme
from obstore.store import S3Store

from benchmarks.stack import up, wait_for
from tests.calls import Code, feed_setup, finished, refused
from tests.clips import numbered_clip
from tests.commands import SAMPLE, SAMPLE_MATCH, TOUCHLINE, decisions_in, refusal, touchline
from tests.feeds import through_ball
from tests.servers import s3_server
from tests.situations import offside
from touchline.cli.match_file import load_setup
from touchline.client import Client
from touchline.errors import InputError
from touchline.shared.platform import settings
from touchline.shared.platform.json_form import to_json
from touchline.shared.platform.serving.access import Caller, Tokens
from touchline.v1 import api_pb2 as api
from touchline.v1.correction_pb2 import Fact

WRITE, READ = "write-0123456789abcdef", "read-0123456789abcdef"
TOKENS = f"name,access,token\nVideo room,write,{WRITE}\nCoach,read,{READ}\n"


def tracing(path):
    return [
        "strace",
        "-D",
        "-f",
        "--seccomp-bpf",
        "-qq",
        "-s0",
        "-e",
        "trace=connect,sendto,sendmsg,sendmmsg",
        "-e",
        "signal=none",
        "-o",
        path,
    ]


def reached(path):
    """Every address in a trace, with its port."""
    found = re.findall(r'sin6?_port=htons\((\d+)\).*?"(?:::ffff:)?([0-9a-f.:]+)"', path.read_text())
    return {(host, int(port)) for port, host in found}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    made, authority = tmp_path_factory.mktemp("secure"), trustme.CA()
    authority.cert_pem.write_to_path(made / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(made / "server.pem")
    (made / "tokens.csv").write_text(TOKENS)
    return made


@pytest.fixture(scope="module")
def s3(folder):
    with s3_server(folder / "s3") as environment:
        yield environment


@pytest.fixture(scope="module")
def stack(folder, s3):
    options = [
        "--tokens",
        folder / "tokens.csv",
        "--tls-cert",
        folder / "server.pem",
        "--tls-key",
        folder / "server.pem",
        "--keep-days",
        1,
    ]
    with up(
        folder,
        *options,
        "--redis-folder",
        folder / "redis",
        store="s3://touchline/cell",
        env=s3,
        before=tracing(folder / "trace"),
    ) as running:
        yield running


def connected(stack, folder, token):
    return Client(stack.api, token, folder / "ca.pem")


def stored(s3, match_id):
    store = S3Store(
        "touchline", config={key.lower(): value for key, value in s3.items()}, client_options={"allow_http": True}
    )
    return [entry["path"] for page in obstore.list(store, f"cell/matches/{match_id}") for entry in page]


def test_video_in_s3_decides_as_analyse_does_opens_no_other_connection_and_is_deleted_whole(
    stack, folder, s3, sample_run
):
    with connected(stack, folder, WRITE) as client:
        match_id = client.wait(client.submit(load_setup(SAMPLE_MATCH, [SAMPLE]), [SAMPLE])).id
        assert [json.loads(to_json(made)) for made in client.decisions(match_id)] == decisions_in(sample_run[0])
        client.report(match_id, folder / "report.zip")
        assert zipfile.ZipFile(folder / "report.zip").testzip() is None
        assert {"uploads", "archive", "evidence"} <= {key.split("/")[3] for key in stored(s3, match_id)}
        client.delete(match_id)
        wait_for(lambda: not stored(s3, match_id))
        cut_short = api.UploadFileRequest(match_id=client.create(feed_setup()).id, size_bytes=9, chunk=b"four")
        with refused(Code.INVALID_ARGUMENT, "size_bytes"):
            client.matches.UploadFile(iter([cut_short]), metadata=client.metadata)
        assert not [key for key in stored(s3, cut_short.match_id) if "/uploads/" in key]
    own = {
        ("127.0.0.1", port)
        for port in (*range(stack.port, stack.port + settings.PORTS), int(s3["AWS_ENDPOINT"].rpartition(":")[2]))
    }
    assert len(reached(folder / "trace") & own) > 2 and reached(folder / "trace") - own == set()


def test_analyse_opens_no_connection(tmp_path):
    command = [
        *tracing(tmp_path / "trace"),
        TOUCHLINE,
        "analyse",
        numbered_clip(tmp_path / "clip.mp4", 5),
        "--out",
        tmp_path / "out",
    ]
    subprocess.run(command, check=True, capture_output=True)
    assert reached(tmp_path / "trace") == set()


def test_a_token_gives_its_access_and_its_name(stack, folder, tmp_path):
    with connected(stack, folder, WRITE) as writer, connected(stack, folder, READ) as reader:
        (made,) = reader.decisions(match_id := finished(writer, tmp_path, through_ball()))
        assert reader.evaluate(offside()).verdict
        for call in (
            lambda: reader.delete(match_id),
            lambda: reader.create(feed_setup()),
            lambda: reader.correct(match_id, made, [Fact(player="h10")]),
            lambda: reader.upload(match_id, 0, SAMPLE_MATCH),
        ):
            with refused(Code.PERMISSION_DENIED, "only read"):
                call()
        assert (
            writer.correct(match_id, made, [Fact(player="h10")], "Referee").corrections[0].author
            == "Referee (Video room)"
        )
    inner = f"127.0.0.1:{settings.grpc_port('api', stack.port)}"
    for stranger in (connected(stack, folder, ""), connected(stack, folder, WRITE[:-1]), Client(inner)):
        for call in (stranger.match, stranger.wait):
            with refused(Code.UNAUTHENTICATED, "token"):
                call(match_id)
    with pytest.raises(grpc.RpcError):
        Client(stack.api, WRITE).match(match_id)
    listing = ["matches", "--api", stack.api, "--ca", folder / "ca.pem"]
    assert match_id in touchline(*listing, env={**os.environ, "TOUCHLINE_TOKEN": READ}).stdout
    assert "TOUCHLINE_TOKEN" in refusal(touchline(*listing))


def test_the_desk_has_the_same_certificate_and_tokens(stack, folder):
    def status(call, token):
        trust = ssl.create_default_context(cafile=folder / "ca.pem")
        with closing(
            HTTPSConnection("127.0.0.1", settings.public_port("desk", stack.port), context=trust)
        ) as connection:
            connection.request(
                "POST", f"/api/{call}", "{}", {"Touchline-Desk": "1", "Authorization": f"Bearer {token}"}
            )
            return connection.getresponse().status

    assert [status("ListMatches", "wrong"), status("ListMatches", READ), status("DeleteMatch", READ)] == [401, 200, 403]


def test_retention_removes_an_old_match_and_no_other(stack, folder, s3, tmp_path):
    with connected(stack, folder, WRITE) as client:
        old, new = (finished(client, tmp_path, through_ball()) for _ in range(2))
        stack.redis().zincrby("touchline:index:idle", -86_401, old)
        wait_for(lambda: not stored(s3, old))
        with refused(Code.NOT_FOUND, "no match"):
            client.match(old)
        assert client.decisions(new) and stored(s3, new)


@pytest.mark.parametrize("command", [["up"], ["serve", "api"], ["serve", "desk"]])
def test_beyond_loopback_needs_tokens_and_tls(folder, tmp_path, command):
    """Both are refused before anything listens."""
    exposed = [*command, "--host", "0.0.0.0", "--store", tmp_path]
    assert "--tokens is needed" in refusal(touchline(*exposed))
    assert "--tls-cert" in refusal(touchline(*exposed, "--tokens", folder / "tokens.csv"))


def test_a_tokens_file_as_a_spreadsheet_saves_it_and_its_faults(tmp_path):
    path = tmp_path / "tokens.csv"
    path.write_text(f"\ufeffOur tokens\r\n\r\nToken;NAME;Access\r\n{READ};Coach;Read only\r\n;;\r\n")
    assert Tokens(path).caller(f"bearer {READ}") == Caller("Coach", may_write=False)
    for text, cause in [
        ("name,access,token\n", "no tokens"),
        (f"name,access,token\nA,{READ},read\n", "line 2"),
        (TOKENS + f"B,write,{READ}\n", "same token"),
        (TOKENS + "B,read,short\n", "16 or more"),
    ]:
        path.write_text(text)
        with pytest.raises(InputError, match=cause) as caught:
            Tokens(path)
        assert READ not in str(caught.value)
