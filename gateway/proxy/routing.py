"""Which upstream a request goes to, and under which path."""

import re
from collections.abc import Iterable
from urllib.parse import urlsplit

from gateway.config.schema import Upstream

_VERSION = r"/v\d+(?:p\d+)?(?:(?:alpha|beta)\d*)?(?:/|$)"
_VERSIONED = re.compile(_VERSION)
_FROM_ROOT = re.compile(_VERSION + "|/api/")
_AUTHORITY = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*://[^/?]*")


def split_target(target: str) -> tuple[str, str]:
    """Returns a request target's path, and its query with the ``?``. A host that it names is left out."""
    if authority := _AUTHORITY.match(target):
        target = target[authority.end() :]
    path, mark, query = target.partition("?")
    return path or "/", mark + query


def upstream_path(base_url: str, rest: str) -> str:
    """Returns the path to ask of the upstream at ``base_url``, for what follows a request's prefix."""
    return _joined(urlsplit(base_url).path.rstrip("/"), rest)


def _joined(base: str, rest: str) -> str:
    """Joins the two. A base that ends in ``/v1``, or in what the path repeats, loses that end."""
    root, slash, last = base.rpartition("/")
    if slash and _FROM_ROOT.match(rest) and (last == "v1" or rest.startswith(f"/{last}/")):
        base = root
    return base + rest or "/"


class _Route:
    def __init__(self, upstream: Upstream) -> None:
        self.upstream = upstream
        self.base = urlsplit(upstream.url).path
        self.prefix = upstream.prefix.rstrip("/")
        self.below = self.prefix + "/"
        strip = upstream.strip_prefix
        if strip is None:
            strip = not _VERSIONED.match(self.prefix)
        self.stripped = len(self.prefix) if strip else 0


class Router:
    """Finds a request's upstream by the prefix of its path."""

    def __init__(self, upstreams: Iterable[Upstream]) -> None:
        self._routes = sorted(map(_Route, upstreams), key=lambda route: -len(route.prefix))

    def find(self, path: str) -> tuple[Upstream | None, str]:
        """Returns the upstream with the longest matching prefix, if any, and the path to ask of it."""
        for route in self._routes:
            if path.startswith(route.below) or path == route.prefix:
                return route.upstream, _joined(route.base, path[route.stripped :])
            if path == "*" and not route.prefix:
                return route.upstream, path
        return None, path
