"""A real kube-apiserver and etcd on loopback. With no kubelet, it admits pods and starts none."""

import contextlib
import secrets
import ssl
import subprocess

import httpx
import yaml

from tests.support.programs import program
from tests.support.redis import free_port
from tests.support.waiting import eventually


@contextlib.contextmanager
def _running(folder, name, *flags):
    command, log = [program(name), *flags], folder / f"{name}.log"
    with (
        log.open("wb") as output,
        subprocess.Popen(command, cwd=folder, stdout=output, stderr=output) as process,
    ):
        try:
            yield process
        finally:
            process.kill()
            print(log.read_text()[-2000:])


def _ready(api, server):
    assert server.poll() is None
    with contextlib.suppress(httpx.TransportError):
        return api.get("/readyz").is_success


@contextlib.contextmanager
def cluster(folder):
    """Yields an administrator's HTTP client, and writes ``kubeconfig`` into the folder."""
    token, port = secrets.token_hex(), free_port()
    url, etcd = f"https://127.0.0.1:{port}", f"http://127.0.0.1:{free_port()}"
    (folder / "tokens").write_text(f"{token},admin,admin,system:masters\n")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    certify = [program("openssl"), *request.split(), "-keyout", "key", "-out", "certificate"]
    subprocess.run(certify, cwd=folder, check=True, capture_output=True)
    kubeconfig = {
        "clusters": [{"name": "test", "cluster": {"server": url, "certificate-authority": "certificate"}}],
        "users": [{"name": "test", "user": {"token": token}}],
        "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
        "current-context": "test",
    }
    (folder / "kubeconfig").touch(0o600)
    (folder / "kubeconfig").write_text(yaml.safe_dump(kubeconfig))
    store_flags = (
        f"--listen-client-urls={etcd} --advertise-client-urls={etcd} --listen-peer-urls=http://127.0.0.1:0"
    )
    server_flags = f"""
        --etcd-servers={etcd} --bind-address=127.0.0.1 --advertise-address=127.0.0.1 --secure-port={port}
        --endpoint-reconciler-type=none --service-cluster-ip-range=10.0.0.0/24 --token-auth-file=tokens
        --authorization-mode=RBAC --tls-cert-file=certificate --tls-private-key-file=key
        --service-account-key-file=key --service-account-signing-key-file=key --service-account-issuer={url}
    """
    trust = ssl.create_default_context(cafile=folder / "certificate")
    headers = {"Authorization": f"Bearer {token}"}
    with (
        _running(folder, "etcd", *store_flags.split()),
        _running(folder, "kube-apiserver", *server_flags.split()) as server,
        httpx.Client(base_url=url, headers=headers, verify=trust, trust_env=False, timeout=60) as api,
    ):
        eventually(lambda: _ready(api, server), 120)
        yield api


def add_monitoring_resource(api, kind):
    """Stands for the Prometheus Operator's definition, and checks no field."""
    plural, group = f"{kind.lower()}s", "monitoring.coreos.com"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": group,
        "scope": "Namespaced",
        "names": {"kind": kind, "plural": plural},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
    }
    definition = {"metadata": {"name": f"{plural}.{group}"}, "spec": spec}
    api.post("/apis/apiextensions.k8s.io/v1/customresourcedefinitions", json=definition).raise_for_status()
    eventually(lambda: kind in api.get(f"/apis/{group}/v1").text)
