"""The types of the configuration's values, which people write in more than one way."""

import ipaddress
import math
import re
from typing import Annotated, Any, NamedTuple
from urllib.parse import urlsplit

from pydantic import AfterValidator, BeforeValidator, Field

_SECONDS = {"ms": 0.001, "s": 1, "m": 60, "h": 3600, "d": 86400, "w": 604800}
_BYTES = {"b": 1, "kb": 1000, "mb": 1000**2, "gb": 1000**3, "kib": 1024, "mib": 1024**2, "gib": 1024**3}


def matching(pattern: str, wanted: str) -> AfterValidator:
    """Return a validator that wants the whole value to match, and says what is ``wanted`` if not."""

    def check(value: str) -> str:
        if not re.fullmatch(pattern, value):
            raise ValueError(f"must be {wanted}")
        return value

    return AfterValidator(check)


def lowered(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _listed(value: object) -> object:
    """Let ``a, b`` stand for ``[a, b]``, as a variable or a hurried file has it."""
    return [item.strip() for item in value.split(",") if item.strip()] if isinstance(value, str) else value


def _distinct(values: list[Any]) -> list[Any]:
    names = [getattr(value, "name", value) for value in values]
    for name in names:
        if names.count(name) > 1:
            raise ValueError(f"lists {name!r} twice")
    return values


Name = Annotated[str, matching(r"[\w][\w.+-]{0,62}", "a name of letters, digits and . _ + -")]
Lowercase = BeforeValidator(lowered)
Variable = Annotated[str, matching(r"[A-Za-z_]\w{0,127}", "the name of an environment variable, not a key")]
HeaderName = Annotated[str, Lowercase, matching(r"[a-z0-9_-]+", "the name of a header")]
HeaderValue = Annotated[str, matching(r"[ -~]*", "printable ASCII")]
Listed = BeforeValidator(_listed)
Distinct = AfterValidator(_distinct)
Names = Annotated[list[Annotated[Name, Lowercase]], Listed, Distinct]


def _quantity(value: object, units: dict[str, float] | dict[str, int], example: str) -> float:
    match = re.fullmatch(r"(\d{1,15}(?:\.\d+)?) ?([a-z]*)", str(value).strip().lower())
    if match is None or (match[2] and match[2] not in units):
        raise ValueError(f"{value!r} is not understood; write it like {example}")
    return float(match[1]) * units.get(match[2], 1)


def parse_duration(value: object) -> float:
    """Return the seconds in ``90``, ``90s``, ``15m``, ``24h`` or ``30d``."""
    return _quantity(value, _SECONDS, "90s, 15m, 24h or 30d")


def parse_size(value: object) -> int:
    return math.ceil(_quantity(value, _BYTES, "512KiB or 2MiB"))


Duration = Annotated[float, BeforeValidator(parse_duration), Field(gt=0)]
Size = Annotated[int, BeforeValidator(parse_size), Field(gt=0)]


class Address(NamedTuple):
    """The host and port that a listener binds."""

    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def url(self) -> str:
        """Where a client on this machine reaches the listener."""
        host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)
        return f"http://{Address(host, self.port)}"


def parse_address(value: object) -> Address:
    if isinstance(value, Address):
        return value
    match = re.fullmatch(r"(?:\[([0-9a-fA-F:.]+)\]:|([\w.-]*):)?(\d{1,5})", str(value).strip())
    if match is None or int(match[3]) > 65535:
        raise ValueError(f"{value!r} is not an address; write HOST:PORT, like 127.0.0.1:8080")
    every_interface = match[2] == ""
    return Address("0.0.0.0" if every_interface else match[1] or match[2] or "127.0.0.1", int(match[3]))


def parse_url(value: object) -> str:
    """Return an upstream's base URL. Errors never quote it, since it may hold a key."""
    text = str(value).strip()
    try:
        parts = urlsplit(text)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not re.fullmatch(r"[!-~]+", text):
        raise ValueError("is not an http(s) URL; write it like https://api.openai.com/v1")
    if (
        "@" in parts.netloc
        or parts.fragment
        or not re.fullmatch(r"(?:api-version=[\w.-]{1,40})?", parts.query)
    ):
        raise ValueError(
            "must not hold credentials, a query (but for api-version) or a fragment;"
            " clients send their own keys"
        )
    return f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/')}{'?' * bool(parts.query)}{parts.query}"
