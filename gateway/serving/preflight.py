"""What must be right before the gateway starts, beyond the configuration's own form."""

import errno
import socket
from collections.abc import Mapping

from gateway.client.probe_auth import check_credentials
from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.config.values import Address
from gateway.files.structured import KeyPath
from gateway.store.encrypted_queue import KEY_VARIABLE, lasting_secrets
from gateway.trials.components import Components, build_components

BACKLOG = 4096
MIN_TOKEN_LENGTH = 16


def _check_token(
    loaded: LoadedConfig, key: KeyPath, address: Address, variable: str, token: str | None
) -> None:
    if token is not None and len(token) < MIN_TOKEN_LENGTH and not address.is_loopback:
        raise loaded.error(
            key,
            f"{address} is reachable from other machines, and {variable} is short enough to guess. Give it"
            f" {MIN_TOKEN_LENGTH} characters or more, such as those of 'openssl rand -hex 16'.",
        )


def _check_listeners(loaded: LoadedConfig, environ: Mapping[str, str]) -> None:
    config, auth, tap = loaded.config, loaded.config.admin_auth, loaded.config.tap
    if not (config.admin.is_loopback or auth.token(environ) or auth.allow_open):
        raise loaded.error(
            ("admin",),
            f"{config.admin} is reachable from other machines, but there is no token. Set {auth.token_env},"
            " or pass --allow-open-admin (admin_auth.allow_open) to go without one.",
        )
    _check_token(loaded, ("admin",), config.admin, auth.token_env, auth.token(environ))
    if config.has_role("proxy") and tap.listen is not None:
        if not tap.token(environ):
            message = f"the tap spends your probe budget, so it needs a token. Set {tap.token_env}."
            raise loaded.error(("tap", "listen"), message)
        _check_token(loaded, ("tap", "listen"), tap.listen, tap.token_env, tap.token(environ))


def check_before_start(loaded: LoadedConfig, environ: Mapping[str, str]) -> Components | None:
    """Raises ``ConfigError`` for what would be unsafe or could not work. Returns a worker's components."""
    config = loaded.config
    if not config.upstreams and config.role != "admin":
        raise ConfigError(
            "No upstream is set. Give --upstream URL, set EVENGATE_UPSTREAM, or list 'upstreams' in --config."
        )
    _check_listeners(loaded, environ)
    if config.dry_run and config.role != "all":
        raise loaded.error(("role",), "a dry run keeps its own queue, so it needs the role 'all'.")
    for index, upstream in enumerate(config.upstreams):
        # Only a process that sends probes needs a cloud's SDK.
        if upstream.probe_auth == "key" or (config.has_role("worker") and not config.dry_run):
            check_credentials(upstream, environ)
        if upstream.url.removesuffix("/v1") in (config.listen.url, f"http://localhost:{config.listen.port}"):
            message = "is the gateway's own address, so requests would loop. Change it, or change 'listen'."
            raise loaded.error(("upstreams", index, "url"), message)
    if config.role in ("proxy", "worker") and not lasting_secrets(config, environ):
        raise loaded.error(
            ("role",),
            f"queued prompts are encrypted, and a {config.role} replica has to share the key. Set"
            f" {KEY_VARIABLE} to one value for all proxies and workers, from 'openssl rand -hex 32'.",
        )
    if not config.has_role("worker"):
        return None
    for index in range(len(config.suites)):
        from gateway.suites.schedule import prepare_entry

        prepare_entry(loaded, index, environ)
    return build_components(loaded)


def _bind(loaded: LoadedConfig, key: KeyPath, address: Address) -> tuple[socket.socket, Address]:
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    try:
        listener = socket.create_server(
            tuple(address), family=family, backlog=BACKLOG, dualstack_ipv6=address.host == "::"
        )
    except OSError as error:
        cause = "the port is in use" if error.errno == errno.EADDRINUSE else str(error.strerror)
        message = f"cannot listen on {address}: {cause}. Choose another address with --{key[0]}."
        raise loaded.error(key, message) from None
    return listener, Address(address.host, listener.getsockname()[1])


def bind_all(loaded: LoadedConfig) -> tuple[dict[str, socket.socket], LoadedConfig]:
    """Returns each service's listening socket, and the configuration with the true ports for any 0."""
    config, listeners = loaded.config, {}
    listen, tap = config.listen, config.tap
    if config.has_role("proxy"):
        listeners["proxy"], listen = _bind(loaded, ("listen",), listen)
        if tap.listen is not None:
            listeners["tap"], address = _bind(loaded, ("tap", "listen"), tap.listen)
            tap = tap.model_copy(update={"listen": address})
    listeners["admin"], admin = _bind(loaded, ("admin",), config.admin)
    return listeners, loaded.changed(listen=listen, tap=tap, admin=admin)
