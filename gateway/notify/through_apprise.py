"""Reads a URL as Apprise does. Run as a program, it sends one message, and prints why if that fails."""

import json
import logging
import ssl
import sys
import warnings
from typing import Any

import apprise
import requests
from yarl import URL

from gateway.config.errors import ConfigError
from gateway.runtime import outbound

_TYPES = {
    "critical": apprise.NotifyType.FAILURE,
    "warning": apprise.NotifyType.WARNING,
    "info": apprise.NotifyType.INFO,
    "resolved": apprise.NotifyType.SUCCESS,
}
_ROOM_FOR_ESCAPES = 100
_FAULTS: tuple[tuple[type[Exception], str], ...] = (
    (requests.exceptions.InvalidSchema, "Apprise needs the package PySocks to use a SOCKS proxy"),
    (requests.exceptions.ProxyError, "the proxy in HTTP_PROXY, HTTPS_PROXY or ALL_PROXY gave no connection"),
    (requests.exceptions.SSLError, "the TLS handshake failed"),
    (requests.Timeout, "no answer in time"),
    (Exception, "the connection failed"),
)


def service_of(url: str) -> Any:
    """Returns Apprise's plug-in for a URL. Raises ``ValueError`` with what is wrong, to follow "the URL"."""
    # Its warnings quote parts of the URL.
    logging.getLogger("apprise").disabled = True
    asset = apprise.AppriseAsset(app_id="Evengate", app_desc="Evengate", image_url_mask="", image_url_logo="")
    try:
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            service = apprise.Apprise.instantiate(url, asset)
    except Exception:
        service = None
    if service is None:
        raise ValueError(
            "is not one that Apprise can use: its scheme is unknown, a part is missing or malformed, or its"
            " service needs another package. 'apprise --details' lists the forms."
        )
    service.redirects = False
    return service


def _route_requests(faults: list[str]) -> None:
    """Has this process's ``requests`` follow our rules for proxies and authorities, and note what fails."""
    plain_send, paths = requests.adapters.HTTPAdapter.send, ssl.get_default_verify_paths()

    def send(adapter: Any, request: Any, **options: Any) -> requests.Response:
        if options.get("verify"):
            options["verify"] = paths.cafile or paths.capath or options["verify"]
        try:
            proxy = outbound.forward_proxy(URL(request.url))
            options["proxies"] = {"all": str(proxy).replace("socks5://", "socks5h://", 1)} if proxy else {}
            response = plain_send(adapter, request, **options)
        except ConfigError as error:
            faults.append(str(error))
            raise
        except Exception as error:
            faults.append(next(words for kind, words in _FAULTS if isinstance(error, kind)))
            raise
        if response.status_code >= 300:
            faults.append(f"it answered {response.status_code}")
        return response

    requests.adapters.HTTPAdapter.send = send  # type: ignore[method-assign,assignment]


def addressed(order: dict[str, Any]) -> Any:
    """Returns the plug-in for one message. A pager's raises and resolves by the incident's id."""
    service = service_of(order["to"])
    # A service may refuse a card that is over its limit. Teams takes far more than Apprise says.
    if service.overflow_mode == apprise.OverflowMode.UPSTREAM and "workflows" not in service.schemas():
        service.overflow_mode = apprise.OverflowMode.TRUNCATE
    if order["is_pager"]:
        service.action, service.dedup = "map", order["incident"]
        service.click = service.click or order["url"]
    return service


def _notify(order: dict[str, Any]) -> bool:
    service, title, detail, link = addressed(order), order["title"], order["detail"], order["url"]
    form = apprise.NotifyFormat.TEXT
    if type(service).notify_format == apprise.NotifyFormat.MARKDOWN:
        # Apprise would escape a bare link for these, such as Teams, and nobody could click it.
        form, link = apprise.NotifyFormat.MARKDOWN, f"\n[Open the page]({link})\n"
        detail = detail.replace("_", r"\_")
    # Some services cut a long message, so the link then comes first.
    fits = len(title + detail + link) + _ROOM_FOR_ESCAPES <= service.body_maxlen
    body = f"{detail}\n{link}" if fits else f"{link}\n{detail}"
    kind = _TYPES["resolved" if order["status"] == "resolved" else order["severity"]]
    return bool(apprise.Apprise(service).notify(body.strip(), title, kind, body_format=form))


def main() -> None:
    faults = ["the service could not be reached, or refused the message"]
    _route_requests(faults)
    if not _notify(json.load(sys.stdin)):
        sys.stdout.write(faults[-1])
        sys.exit(1)


if __name__ == "__main__":
    main()
