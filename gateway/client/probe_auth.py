"""The choice of an upstream's credentials, and the check that they can work before any probe is sent."""

from collections.abc import Mapping
from importlib.util import find_spec

from gateway.client.caller import probe_key
from gateway.client.clouds import CLOUDS, aws_region
from gateway.client.credentials import named
from gateway.config.errors import ConfigError, suggestion
from gateway.config.schema import Upstream


def with_probe_auth(upstream: Upstream, probe_auth: str | None) -> Upstream:
    """The upstream as ``--probe-auth`` changes it. Raises ``ConfigError``."""
    if probe_auth is None:
        return upstream
    if probe_auth.lower() not in (known := ["key", *CLOUDS]):
        raise ConfigError(f"--probe-auth: unknown value {probe_auth!r}. {suggestion(probe_auth, known)}")
    return upstream.model_copy(update={"probe_auth": probe_auth.lower()})


def _is_installed(module: str) -> bool:
    try:
        return find_spec(module) is not None
    except ImportError:
        return False


def check_credentials(upstream: Upstream, environ: Mapping[str, str]) -> None:
    """Raises ``ConfigError`` if no probe could be authorised. It imports no SDK, and asks no service."""
    key, auth = probe_key(upstream, environ), upstream.probe_auth
    if key is not None and not (key.isascii() and key.isprintable()):
        raise ConfigError(f"{upstream.probe_key_env}: holds characters that no header can carry.")
    if auth in CLOUDS and not all(map(_is_installed, CLOUDS[auth].modules)):
        raise ConfigError(
            f"Upstream {named(upstream)} has probe_auth {auth}, which needs an extra:"
            f" pip install 'evengate[{auth}]'."
        )
    if auth == "aws" and aws_region(upstream, environ) is None:
        raise ConfigError(
            f"Upstream {named(upstream)} has probe_auth aws, but no region in its URL."
            " Give it a 'region', or set AWS_REGION."
        )
