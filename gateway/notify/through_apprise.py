"""Reads a URL as Apprise does. Run as a program, it sends one message, and prints why if that fails."""

import json
import logging
import ssl
import sys
from typing import Any

import apprise
import requests
from yarl import URL

from gateway.config.errors import ConfigError
from gateway.runtime import outbound

_TYPES = {"critical": apprise.NotifyType.FAILURE, "warning": apprise.NotifyType.WARNING}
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
        if options.get("verify") is True:
            options["verify"] = paths.cafile or paths.capath or True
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


def notify(order: dict[str, Any]) -> bool:
    service, is_resolved = service_of(order["to"]), order["status"] == "resolved"
    if order["is_pager"]:
        service.action, service.dedup = "map", order["incident"]
        service.click = service.click or order["url"]
    kind = (
        apprise.NotifyType.SUCCESS if is_resolved else _TYPES.get(order["severity"], apprise.NotifyType.INFO)
    )
    # Some services cut a long message, so the link then comes first.
    detail, link = order["detail"], order["url"]
    room = service.body_maxlen - len(order["title"]) - len(link) - 100
    body = f"{detail}\n{link}" if len(detail) <= room else f"{link}\n{detail}"
    sender = apprise.Apprise(service)
    return bool(sender.notify(body, order["title"], kind, body_format=apprise.NotifyFormat.TEXT))


def main() -> None:
    faults = ["the service could not be reached, or refused the message"]
    _route_requests(faults)
    if not notify(json.load(sys.stdin)):
        sys.stdout.write(faults[-1])
        sys.exit(1)


if __name__ == "__main__":
    main()
