"""The API that an upstream's URL suggests."""

from urllib.parse import urlsplit

from gateway.dialects import DEFAULT_DIALECT, DIALECTS, recognise_url


def likely_api(url: str) -> str:
    """The name of the dialect that an upstream's URL suggests, by its path or else its host."""
    host = urlsplit(url).hostname or ""
    by_host = next((dialect for dialect in DIALECTS.values() if dialect.host == host), DEFAULT_DIALECT)
    return (recognise_url(url) or by_host).name
