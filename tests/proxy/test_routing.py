import random

import pytest

from gateway.config.schema import Upstream
from gateway.proxy.routing import Router, split_target, upstream_path
from tests.proxy.rig import get


@pytest.mark.parametrize(
    ("base", "rest", "path"),
    [
        ("", "/v1/chat/completions", "/v1/chat/completions"),
        ("", "", "/"),
        ("/v1", "/v1/chat/completions", "/v1/chat/completions"),
        ("/v1", "/chat/completions", "/v1/chat/completions"),
        ("/v1/", "/v1beta/models", "/v1beta/models"),
        ("/v1", "/api/chat", "/api/chat"),
        ("/v1", "/videos", "/v1/videos"),
        ("/v1", "/v1x/a", "/v1/v1x/a"),
        ("/openai/v1", "/v1/models", "/openai/v1/models"),
        ("/dev1", "/v1/models", "/dev1/v1/models"),
    ],
)
def test_upstream_path(base, rest, path):
    assert upstream_path("https://api.example" + base, rest) == path


@pytest.mark.parametrize(
    ("path", "name", "forwarded"),
    [
        ("/a/v1/x", "a", "/v1/x"),
        ("/a", "a", "/"),
        ("/ab", "root", "/ab"),
        ("/a/b/c", "deep", "/c"),
        ("/a%2Fb", "root", "/a%2Fb"),
        ("/v1/messages", "versioned", "/v1/messages"),
        ("/kept/x", "kept", "/kept/x"),
        ("/v2/x", "stripped", "/x"),
    ],
)
def test_the_longest_prefix_wins_on_whole_segments(path, name, forwarded):
    routes = [
        ("root", "/", None),
        ("a", "/a", None),
        ("deep", "/a/b/", None),
        ("versioned", "/v1/messages", None),
        ("kept", "/kept", False),
        ("stripped", "/v2", True),
    ]
    router = Router(Upstream(name=n, url="http://h", prefix=p, strip_prefix=s) for n, p, s in routes)
    upstream, found = router.find(path)
    assert (upstream.name, found) == (name, forwarded)


def test_splitting_a_target_loses_only_its_host():
    generator = random.Random(2)
    for _ in range(500):
        target = "/" + "".join(generator.choices(["/", "?", "#", "%2F", "a", "@", "http://"], k=6))
        assert "".join(split_target(target)) == target
        assert split_target("HTTPS://u@h:1" + target) == split_target(target)


def test_no_route_is_a_404(rig):
    rig.start(upstreams=[{"url": f"http://{rig.host}/v1", "prefix": "/a"}])
    assert rig.call(get(b"/a/models?x"))[0].target == b"/v1/models?x"
    answer = rig.send(get(b"/b")).message()
    assert (answer.status, b"prefix" in answer.body) == (404, True)
    assert rig.skipped() == {"not_chat": 1, "no_route": 1}
    assert rig.counts("requests", "", "4xx")
