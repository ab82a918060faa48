"""Reaching Redis: URLs, passwords, TLS, and what ``check`` says of the server."""

import contextlib
import re
import subprocess
from pathlib import Path
from random import Random
from urllib.parse import quote

import pytest

from gateway.config.schema import Queue
from gateway.serving.checks import check_store
from gateway.store import open_store
from gateway.store.protocol import Charge, Job, Quota, StoreError, StoreUnusable
from gateway.store.redis_url import parse_redis_url
from tests.support.programs import program
from tests.support.redis import RedisServer, free_port

PASSWORD = "hunter2/#?@+%é"
ENCODED = quote(PASSWORD, safe="")


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """A server with a password, a Unix socket, a TLS port that wants a certificate, and the docs' ACL."""
    folder = tmp_path_factory.mktemp("tls")
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem"
    name = "-subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [program("openssl"), *f"{request} {name}".split()], cwd=folder, check=True, capture_output=True
    )
    cert, key, port = folder / "cert.pem", folder / "key.pem", free_port()
    tls = {"tls_port": port, "tls_cert_file": cert, "tls_key_file": key, "tls_ca_cert_file": cert}
    with contextlib.closing(
        RedisServer(folder, requirepass=PASSWORD, unixsocket=folder / "s", **tls)
    ) as server:
        manual = (Path(__file__).parents[2] / "docs/operations.md").read_text()
        acl = re.search(r"^ACL SETUSER .*", manual, re.M)[0]
        server.client.execute_command(*acl.replace("PASSWORD", PASSWORD).split())
        server.places = {
            "plain": f"127.0.0.1:{server.port}",
            "tls": f"127.0.0.1:{port}",
            "socket": folder / "s",
            "ca": f"ssl_ca_certs={cert}",
            "me": f"ssl_certfile={cert}&ssl_keyfile={key}",
            "password": ENCODED,
        }
        yield server


@pytest.mark.parametrize(
    ("form", "variable"),
    [
        ("redis://:{password}@{plain}/1", "wrong"),
        ("redis://{plain}/2", PASSWORD + "\n"),
        ("redis://evengate:{password}@{plain}/3", ""),
        ("redis://evengate@{plain}/4", PASSWORD),
        ("unix://:{password}@{socket}?db=5", ""),
        ("rediss://:{password}@{tls}/6?{ca}&{me}", ""),
    ],
)
def test_ways_in(guarded, closing, form, variable):
    url = form.format(**guarded.places)
    store = closing(open_store(url, environ={"EVENGATE_STORE_PASSWORD": variable}))
    store.enqueue("batch", [Job("a", b"x"), Job("b", b"x")], {}, Queue())
    assert len(store.claim(2, 2)) == 2
    store.renew(["a"])
    store.release("b")
    store.hold("u", 1)
    assert store.admit([Quota("q", "a", 1, 60)], [Charge("b", 1, 1, 0)]) is None
    assert (store.finish("a", {}), store.expire(0)) == (True, 1)
    assert store.prune(store.append("config", {}).head.seq, {})
    assert (store.sweep(9), store.snapshot().trials) == (1, 1)
    assert f"db{parse_redis_url(url).arguments['db']}" in guarded.client.info("keyspace")


@pytest.mark.parametrize(
    ("form", "kind", "message"),
    [
        ("redis://{plain}", StoreUnusable, "EVENGATE_STORE_PASSWORD"),
        ("redis://:hunter2@{plain}", StoreUnusable, "password is wrong"),
        ("redis://evengate:{password}@{plain}?prefix=other", StoreUnusable, "ACL denies"),
        ("redis://:{password}@{plain}/99", StoreUnusable, "no database of that number"),
        ("rediss://:{password}@{tls}?{me}", StoreUnusable, "certificate is not trusted"),
        ("rediss://:{password}@{tls}?{ca}", StoreError, "TLS failed|connection"),
        ("redis://:{password}@{tls}", StoreError, "connection"),
        ("unix://:{password}@{socket}.gone", StoreError, "No such file"),
    ],
)
def test_a_refusal_says_why_without_the_password(guarded, closing, form, kind, message):
    with pytest.raises(StoreError, match=message) as failure:
        closing(open_store(form.format(**guarded.places), environ={})).snapshot()
    assert failure.type is kind
    assert "hunter2" not in str(failure.value)


@pytest.mark.parametrize(
    "url",
    [
        "redis://:hunter2/x@127.0.0.1",
        "redis://hunter2:12#x@127.0.0.1",
        "redis://:hunter2",
        "redis:/:hunter2@127.0.0.1",
        "redis//:hunter2@127.0.0.1",
        "hunter2://127.0.0.1",
        "redis://127.0.0.1/hunter2",
        "redis://127.0.0.1?hunter2",
        "redis://127.0.0.1?prefix={hunter2}",
        "redis://127.0.0.1?ssl_ca_certs=hunter2",
        "rediss://127.0.0.1?ssl_ca_certs=hunter2",
        "unix://hunter2",
    ],
)
def test_a_bad_url_is_refused_and_not_quoted(url):
    with pytest.raises(StoreUnusable) as failure:
        parse_redis_url(url)
    assert "hunter2" not in str(failure.value)


def test_no_password_however_badly_encoded_is_ever_shown():
    rng = Random(5)
    for _ in range(3000):
        password = "".join(rng.choices(["77", "77", *"/?#@:[]%&= \\"], k=rng.randint(1, 6)))
        try:
            shown = repr(parse_redis_url(f"redis://user:{password}@127.0.0.1/0", {}))
        except StoreUnusable as error:
            shown = str(error)
        assert "77" not in shown, password


@pytest.mark.parametrize(
    ("settings", "forbidden", "warnings"),
    [
        ({"appendonly": "yes"}, [], []),
        ({}, [], ["keeps nothing on disk"]),
        ({"save": "60 1"}, [], ["only snapshots"]),
        ({"maxmemory_policy": "allkeys-lru"}, ["-config"], ["evicts keys", "may keep nothing on disk"]),
        ({}, ["-info"], ["forbids INFO"]),
    ],
)
def test_check_warns_of_a_server_that_may_lose_the_ledger(tmp_path, closing, settings, forbidden, warnings):
    server = closing(RedisServer(tmp_path, requirepass=PASSWORD, **settings))
    server.client.execute_command("ACL", "SETUSER", "default", *forbidden)
    found, *rest = check_store(server.url.replace("//", f"//:{ENCODED}@"))
    assert found == ("store", "ok", f"{server.url} is empty; the store will be created")
    assert [check.result for check in rest] == ["warning"] * len(warnings)
    assert all(words in check.detail for words, check in zip(warnings, rest, strict=True))
    assert server.client.dbsize() == 0
