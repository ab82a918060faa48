"""The one rule for forward proxies and authorities. Nothing here connects anywhere."""

import os
import ssl

import certifi
import pytest
from yarl import URL

from gateway.config.errors import ConfigError
from gateway.runtime.outbound import authorities, forward_proxy
from tests.support.tls import server_context


@pytest.fixture(autouse=True)
def _plain_environment(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy") or name.startswith("SSL_CERT_"):
            monkeypatch.delenv(name)


@pytest.mark.parametrize(
    ("entry", "direct", "proxied"),
    [
        ("fd00::/8", "[fd12::1]:8000", "[fe00::1]"),
        ("[fd00::]/8", "[fd12::1]", "10.0.0.1"),
        ("10.1.2.3/8", "10.9.9.9", "11.0.0.1"),
        ("10.0.0.1", "10.0.0.1:8000", "110.0.0.1"),
        ("::1", "[::1]", "[::2]"),
        ("[::1]:8000", "[::1]:8000", "[::1]"),
        ("Example.test", "api.example.test.", "notexample.test"),
        (".example.test", "example.test", "example.test.evil.test"),
        ("*.example.test:443", "api.example.test", "api.example.test:8443"),
    ],
)
def test_no_proxy(monkeypatch, entry, direct, proxied):
    monkeypatch.setenv("HTTPS_PROXY", "proxy.test:3128")
    monkeypatch.setenv("NO_PROXY", f"<local>, 1.2.3.4/99,,:,[,., {entry}")
    assert forward_proxy(URL(f"https://{direct}")) is None
    assert forward_proxy(URL(f"https://{proxied}")) == URL("http://proxy.test:3128")


def test_which_variable_wins(monkeypatch):
    def chosen(url):
        return (proxy := forward_proxy(URL(url))) and proxy.host

    monkeypatch.setenv("ALL_PROXY", "socks5://all.test")
    monkeypatch.setenv("HTTPS_PROXY", "http://upper.test")
    monkeypatch.setenv("https_proxy", "http://lower.test")
    assert [chosen("https://a.test"), chosen("http://a.test")] == ["lower.test", "all.test"]
    assert [chosen(f"http://{host}:11434") for host in ("localhost", "127.0.0.1", "[::1]")] == [None] * 3
    monkeypatch.setenv("ALL_PROXY", "socks4://u:secret@all.test")
    with pytest.raises(ConfigError, match=r"^ALL_PROXY is not(?!.*secret)"):
        chosen("http://a.test")
    monkeypatch.setenv("no_proxy", "*")
    assert [chosen("https://a.test"), chosen("http://a.test")] == [None, None]


def test_certifi_is_trusted_unless_an_authority_is_named(monkeypatch, tmp_path):
    def trusted(context):
        return set(context.get_ca_certs(binary_form=True))

    usual = trusted(ssl.create_default_context()) | trusted(
        ssl.create_default_context(cafile=certifi.where())
    )
    assert trusted(authorities()) == usual
    server_context(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "cert.pem"))
    assert trusted(authorities()) == {ssl.PEM_cert_to_DER_cert((tmp_path / "cert.pem").read_text())}
