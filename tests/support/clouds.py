"""Simulated clouds on loopback. Each hands out credentials, checks them on every call, and expires them."""

import contextlib
import hashlib
import hmac
import json
import os
import re
from urllib.parse import parse_qs, quote

import jwt
from aiohttp import web
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.support.tls import server_context
from tests.support.upstream import Upstream

SECRET = "made-up-secret"


def isolate(monkeypatch, folder):
    """Leaves the SDKs no real credentials to find, and no metadata server or public host to ask."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "GOOGLE_", "CLOUDSDK_", "MSAL_", "BOTO_")):
            monkeypatch.delenv(name)
    variables = {
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": folder / "aws-config",
        "AWS_SHARED_CREDENTIALS_FILE": folder / "aws-credentials",
        "BOTO_CONFIG": folder / "boto",
        "NO_GCE_CHECK": "true",
        "GOOGLE_APPLICATION_CREDENTIALS": folder / "google.json",
        "AZURE_TOKEN_CREDENTIALS": "EnvironmentCredential",
        "AZURE_AUTHORITY_HOST": "https://127.0.0.1:1",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, str(value))


def signature(call, signed_headers, scope, secret):
    """SigV4 as AWS documents it, from the bytes that arrived. It shares no code with botocore."""
    headers = "".join(
        f"{name}:{' '.join(call.headers[name].split())}\n" for name in signed_headers.split(";")
    )
    query = "&".join(sorted(call.query.split("&")))
    body = hashlib.sha256(call.data).hexdigest()
    canonical = "\n".join([call.method, quote(call.raw_path), query, headers, signed_headers, body])
    digest = hashlib.sha256(canonical.encode()).hexdigest()
    key = f"AWS4{secret}".encode()
    for part in (*scope.split("/"), f"AWS4-HMAC-SHA256\n{call.headers['x-amz-date']}\n{scope}\n{digest}"):
        key = hmac.digest(key, part.encode(), "sha256")
    return key.hex()


class Cloud:
    """``model(call)`` answers the calls that are authorised. ``env`` leads an SDK to the credentials."""

    def __init__(self, folder):
        self.model = lambda call: "Yes, I would approve it."
        self.issued, self.valid_from, self.issues = 0, 1, True
        self.accepted, self.rejected = [], []
        self._servers = contextlib.ExitStack()
        self.api = self._serve(self._answer)
        self.url, self.env = self.api.url, self._set_up(folder)

    def expire(self):
        self.valid_from = self.issued + 1

    def close(self):
        self._servers.close()

    def _serve(self, answer, tls=None):
        server = self._servers.enter_context(contextlib.closing(Upstream(tls)))
        server.answer = answer
        return server

    def _issue(self, fields):
        if not self.issues:
            return web.json_response({"error": "invalid_grant", "error_description": SECRET}, status=400)
        self.issued += 1
        return web.json_response(fields(f"{SECRET}-{self.issued}"))

    def _is_current(self, token):
        return token in [f"{SECRET}-{number}" for number in range(self.valid_from, self.issued + 1)]

    def _refusal(self, call):
        if not self._is_current(call.headers.get("authorization", "").removeprefix("Bearer ")):
            return web.json_response({"error": {"code": 401, "status": "UNAUTHENTICATED"}}, status=401)
        return None

    def _answer(self, call):
        if (refusal := self._refusal(call)) is not None:
            self.rejected.append(call)
            return refusal
        self.accepted.append(call)
        return self.model(call) if call.method == "POST" else web.Response(status=404)


class Aws(Cloud):
    """Bedrock, and the endpoint from which a container gets its role. It takes the callers' key too."""

    def _set_up(self, folder):
        def fields(token):
            keys = {"AccessKeyId": "PROBE", "SecretAccessKey": f"key-of-{token}", "Token": token}
            return keys | {"Expiration": "2999-01-01T00:00:00Z"}

        role = self._serve(lambda call: self._issue(fields))
        return {"AWS_CONTAINER_CREDENTIALS_FULL_URI": role.url, "AWS_REGION": "us-east-1"}

    def _refusal(self, call):
        given, token = call.headers.get("authorization", ""), call.headers.get("x-amz-security-token")
        if given == "Bearer api-key":
            return None
        found = re.fullmatch(
            r"AWS4-HMAC-SHA256 Credential=(\w+)/(\d{8}/us-east-1/bedrock/aws4_request),"
            r" SignedHeaders=(\S*\bhost;\S*x-amz-date\S*), Signature=(\w+)",
            given,
        )
        secret = "made-up" if found and found[1] == "CALLER" else f"key-of-{token}"
        if not found or found[4] != signature(call, found[3], found[2], secret):
            kind = "InvalidSignatureException"
        elif found[1] != "CALLER" and not self._is_current(token):
            kind = "ExpiredTokenException"
        else:
            return None
        return web.json_response(
            {"message": "No."}, status=403, headers={"x-amzn-ErrorType": f"{kind}:http://x/"}
        )


def _oauth(token):
    return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}


class Google(Cloud):
    """Vertex AI, and the token service of a service account."""

    def _set_up(self, folder):
        key = rsa.generate_private_key(65537, 2048)

        def token(call):
            assertion = parse_qs(call.data.decode())["assertion"][0]
            claims = jwt.decode(assertion, key.public_key(), ["RS256"], {"verify_aud": False})
            assert claims["scope"] == "https://www.googleapis.com/auth/cloud-platform"
            return self._issue(_oauth)

        form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        account = {
            "type": "service_account",
            "project_id": "p",
            "client_email": "probe@p.invalid",
            "private_key": key.private_bytes(*form).decode(),
            "token_uri": self._serve(token).url,
        }
        (folder / "google.json").write_text(json.dumps(account))
        return {}


class Azure(Cloud):
    """Azure OpenAI, and an Entra authority."""

    def _set_up(self, folder):
        def answer(call):
            if call.method == "GET":
                base = f"{authority.url}/tenant"
                places = {"authorization_endpoint": f"{base}/authorize", "token_endpoint": f"{base}/token"}
                return web.json_response(places | {"issuer": f"{base}/v2.0"})
            form = parse_qs(call.data.decode())
            assert form["scope"] == ["https://cognitiveservices.azure.com/.default"]
            assert form["client_secret"] == [SECRET]
            return self._issue(_oauth)

        authority = self._serve(answer, server_context(folder))
        return {
            "AZURE_AUTHORITY_HOST": authority.url,
            "AZURE_TENANT_ID": "tenant",
            "AZURE_CLIENT_ID": "probe",
            "AZURE_CLIENT_SECRET": SECRET,
            "REQUESTS_CA_BUNDLE": str(folder / "cert.pem"),
        }


@contextlib.contextmanager
def simulated(name, monkeypatch, folder):
    """A cloud whose credentials are the only ones that this process and its children can find."""
    isolate(monkeypatch, folder)
    with contextlib.closing({"aws": Aws, "google": Google, "azure": Azure}[name](folder)) as cloud:
        for variable, value in cloud.env.items():
            monkeypatch.setenv(variable, value)
        yield cloud
