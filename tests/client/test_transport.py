"""The probes' client, on real sockets."""

import asyncio
import gzip

import httpx
import pytest
from aiohttp import web

from gateway.client.transport import new_client
from gateway.config.schema import Upstream
from gateway.serving.checks import check_upstreams
from tests.support.redis import free_port
from tests.support.tls import server_context


@pytest.fixture(autouse=True)
def _no_forward_proxy(monkeypatch):
    for name in ("http_proxy", "https_proxy", "all_proxy", "no_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)


async def test_it_sends_what_it_is_given_and_keeps_no_cookie_and_follows_no_redirect(upstream):
    headers = {"Location": "/elsewhere", "Set-Cookie": "a=b", "Content-Encoding": "gzip"}
    upstream.answer = lambda call: web.Response(status=307, headers=headers, body=gzip.compress(b"moved"))
    async with new_client() as client:
        for _ in range(2):
            response = await client.post(f"{upstream.url}/a%2Fb?v=1%202", json={"n": 1}, headers={"x-k": "v"})
            assert (response.status_code, response.text) == (307, "moved")
    first, second = upstream.calls
    assert (first.path, first.body, first.headers["x-k"]) == ("/a/b", {"n": 1}, "v")
    assert first.headers == second.headers


@pytest.mark.parametrize(
    ("reply", "error"),
    [
        (b"", httpx.ReadError),
        (b"not HTTP\r\n\r\n", httpx.ReadError),
        (b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nhalf", httpx.ReadError),
        (None, httpx.ReadTimeout),
    ],
)
async def test_a_failure_is_httpx_s_and_a_request_is_never_sent_twice(reply, error):
    heads = []

    async def answer(reader, writer):
        heads.append(await reader.readuntil(b"body"))
        writer.write(await reader.read() if reply is None else reply)
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0) as server, new_client() as client:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/?key=secret"
        with pytest.raises(error) as raised:
            await client.post(url, content=b"body", timeout=0.2 if reply is None else 30)
        await asyncio.sleep(0.02)
    assert (len(heads), "secret" in str(raised.value)) == (1, False)


async def test_a_closed_port_is_a_connect_error():
    async with new_client() as client:
        with pytest.raises(httpx.ConnectError):
            await client.get(f"http://127.0.0.1:{free_port()}")


async def test_a_forward_proxy_in_the_environment_is_used(upstream, monkeypatch):
    monkeypatch.setenv("http_proxy", upstream.url.replace("//", "//u:p@"))
    monkeypatch.setenv("no_proxy", "fd00::/8")
    async with new_client() as client:
        await client.post(f"http://127.0.0.1:{(port := free_port())}/v1/chat/completions", json={})
    assert upstream.calls[0].headers["host"] == f"127.0.0.1:{port}"
    assert upstream.calls[0].headers["proxy-authorization"] == "Basic dTpw"


async def test_a_socks_proxy_is_given_the_login_and_the_name(monkeypatch):
    heard = []

    async def socks(reader, writer):
        for reply in (b"\5\2", b"\1\0", b"\5\0\0\1" + bytes(6), b"HTTP/1.1 204 No Content\r\n\r\n"):
            heard.append(await reader.read(4096))
            writer.write(reply)
        writer.close()

    async with await asyncio.start_server(socks, "127.0.0.1", 0) as server, new_client() as client:
        monkeypatch.setenv("HTTP_PROXY", f"socks5://u:p%40@127.0.0.1:{server.sockets[0].getsockname()[1]}")
        assert (await client.get("http://api.localhost/a")).status_code == 204
    assert heard[1:3] == [b"\1\1u\2p@", b"\5\1\0\3\x0dapi.localhost\0\x50"]
    assert heard[3].startswith(b"GET /a HTTP/1.1\r\n")


@pytest.mark.parametrize(
    ("scheme", "cause"), [("socks5", "gave no connection"), ("ftp", "HTTP_PROXY is not")]
)
async def test_an_unusable_proxy_is_named_and_its_password_is_not(upstream, monkeypatch, scheme, cause):
    monkeypatch.setenv("HTTP_PROXY", f"{scheme}://u:secret@127.0.0.1:{free_port()}")
    async with new_client() as client:
        with pytest.raises(httpx.ConnectError, match=cause) as raised:
            await client.get(upstream.url)
    assert (upstream.calls, "secret" in str(raised.value)) == ([], False)


async def test_tls_trusts_only_the_authority_that_is_named(tmp_path, monkeypatch):
    async def answer(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}")
        writer.close()

    async with await asyncio.start_server(answer, "127.0.0.1", 0, ssl=server_context(tmp_path)) as server:
        upstreams = [Upstream(url=f"https://127.0.0.1:{server.sockets[0].getsockname()[1]}")]
        (untrusted,) = await check_upstreams(upstreams, {})
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
        (trusted,) = await check_upstreams(upstreams, {})
        await asyncio.sleep(0.05)
    assert ("its certificate is not trusted" in untrusted.detail, trusted.result) == (True, "ok")
