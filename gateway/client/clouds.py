"""Gets credentials from the SDKs of AWS, Google and Azure. Each SDK is imported only when it is asked."""

import logging
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import UTC
from urllib.parse import urlsplit

from gateway.config.schema import Upstream

EARLY_SECONDS = 300
"""A token is renewed so long before it expires. AWS's, whose end is not told, are read so often."""
_AWS_REGION = re.compile(r"(?:^|\.)([a-z]{2,4}(?:-[a-z]+)+-\d+)\.")
_AWS_SERVICES = {
    "bedrock-mantle": "bedrock-mantle",
    "aws-external-anthropic": "aws-external-anthropic",
    "execute-api": "execute-api",
    "lambda-url": "lambda",
    "sagemaker": "sagemaker",
}
"""The name to sign for, by a label of the host. Any other host is taken for Bedrock's."""
_GOOGLE_SCOPE = "https://www.googleapis.com/auth/cloud-platform"
_AZURE_RESOURCES = {
    ".services.ai.azure.com": "ai.azure.com",
    ".azure.us": "cognitiveservices.azure.us",
    ".azure.cn": "cognitiveservices.azure.cn",
    "": "cognitiveservices.azure.com",
}
"""Whom a token is for, by the end of the host."""

Authorise = Callable[[str, str, Mapping[str, str], bytes], Mapping[str, str]]
"""From a call's method, URL, headers and body, the headers that authorise it."""


@dataclass(frozen=True, slots=True)
class Grant:
    """Credentials as they were fetched once."""

    authorise: Authorise = field(repr=False)
    renew_at: float


def _host(upstream: Upstream) -> str:
    return urlsplit(upstream.url).hostname or ""


def aws_region(upstream: Upstream, environ: Mapping[str, str]) -> str | None:
    in_url = _AWS_REGION.search(_host(upstream))
    in_environment = environ.get("AWS_REGION") or environ.get("AWS_DEFAULT_REGION")
    return upstream.region or (in_url[1] if in_url else in_environment or None)


def _aws(upstream: Upstream, environ: Mapping[str, str]) -> Grant:
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.exceptions import NoCredentialsError
    from botocore.session import Session

    if (found := Session().get_credentials()) is None:
        raise NoCredentialsError
    labels = _host(upstream).split(".")
    service = next((_AWS_SERVICES[label] for label in labels if label in _AWS_SERVICES), "bedrock")
    signer = SigV4Auth(found.get_frozen_credentials(), service, aws_region(upstream, environ))

    def sign(method: str, url: str, headers: Mapping[str, str], body: bytes) -> Mapping[str, str]:
        # A forward proxy may change the other headers.
        signed = {name: value for name, value in headers.items() if name.lower().startswith("x-amz")}
        request = AWSRequest(method, url, signed, body)
        signer.add_auth(request)
        return dict(request.headers.items())

    return Grant(sign, time.time() + EARLY_SECONDS)


def _token(headers: Mapping[str, str], expires: float) -> Grant:
    # A metadata server hands out one token until shortly before its end.
    return Grant(lambda *_: headers, max(expires - EARLY_SECONDS, (time.time() + expires) / 2))


def _google(upstream: Upstream, environ: Mapping[str, str]) -> Grant:
    import google.auth
    from google.auth.transport.requests import Request

    headers: dict[str, str] = {}
    found, _ = google.auth.default(scopes=[_GOOGLE_SCOPE])
    found.refresh(Request())
    found.apply(headers)
    return _token(headers, found.expiry.replace(tzinfo=UTC).timestamp() if found.expiry else float("inf"))


def _azure(upstream: Upstream, environ: Mapping[str, str]) -> Grant:
    from azure.identity import DefaultAzureCredential

    resource = next(name for end, name in _AZURE_RESOURCES.items() if _host(upstream).endswith(end))
    # The operator names the authority. Discovery would ask the public cloud about it.
    with DefaultAzureCredential(disable_instance_discovery=True) as chain:
        token = chain.get_token(f"https://{resource}/.default")
    return _token({"authorization": f"Bearer {token.token}"}, token.expires_on)


@dataclass(frozen=True, slots=True)
class Cloud:
    """One cloud's chain of credentials."""

    title: str
    modules: tuple[str, ...]
    """What its extra installs."""
    logger: str
    command: str
    """Shows a user why there are no credentials."""
    _fetch: Callable[[Upstream, Mapping[str, str]], Grant]

    def fetch(self, upstream: Upstream, environ: Mapping[str, str]) -> Grant:
        """Goes through the whole chain anew, so that rotated files count. It blocks, and may raise."""
        # The SDKs' warnings quote what token services and helper programs answer.
        logging.getLogger(self.logger).setLevel(logging.CRITICAL)
        return self._fetch(upstream, environ)


CLOUDS: Mapping[str, Cloud] = {
    "aws": Cloud("AWS", ("botocore",), "botocore", "aws sts get-caller-identity", _aws),
    "google": Cloud(
        "Google",
        ("google.auth", "requests"),
        "google.auth",
        "gcloud auth application-default print-access-token",
        _google,
    ),
    "azure": Cloud("Azure", ("azure.identity",), "azure", "az account get-access-token", _azure),
}
"""By the value of ``probe_auth``, which is the extra's name too."""
