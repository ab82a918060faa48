"""The Ed25519 keys that sign bundles, in the PEM files that OpenSSL reads and writes."""

import hashlib
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization as files
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from gateway.config.errors import ConfigError
from gateway.config.loading import LoadedConfig
from gateway.files.text import BadFile, read_text
from gateway.store.redis_url import parse_redis_url


def fingerprint(key: Ed25519PublicKey) -> str:
    return hashlib.sha256(key.public_bytes_raw()).hexdigest()


def pem(key: Ed25519PublicKey) -> str:
    return key.public_bytes(files.Encoding.PEM, files.PublicFormat.SubjectPublicKeyInfo).decode()


def public_path(private: Path) -> Path:
    return private.with_name(f"{private.name}.pub")


def _private_pem(key: Ed25519PrivateKey) -> bytes:
    return key.private_bytes(files.Encoding.PEM, files.PrivateFormat.PKCS8, files.NoEncryption())


def generate(path: Path) -> Ed25519PrivateKey:
    """Writes ``path``, for its owner alone, and the public key beside it. It never replaces a file."""
    key = Ed25519PrivateKey.generate()
    try:
        if taken := [one for one in (path, public_path(path)) if os.path.lexists(one)]:
            raise BadFile(f"{taken[0]}: exists already, and is left as it is. Choose another name.")
        path.parent.mkdir(parents=True, exist_ok=True)
        with os.fdopen(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, 0o600), "wb") as file:
            file.write(_private_pem(key))
        public_path(path).write_text(pem(key.public_key()), encoding="ascii")
    except (OSError, ValueError) as error:
        raise BadFile(f"{path}: cannot be written: {getattr(error, 'strerror', error)}") from None
    return key


def _lines(path: Path) -> bytes:
    """Reads a key file, without the indents and blank lines that a key picks up when it is pasted."""
    return "\n".join(filter(None, map(str.strip, read_text(path).splitlines()))).encode() + b"\n"


def read_private(path: Path) -> Ed25519PrivateKey:
    data = _lines(path)
    if b"PUBLIC KEY" in data:
        raise BadFile(f"{path}: is a public key; signing needs the private one")
    load = files.load_ssh_private_key if b"OPENSSH" in data else files.load_pem_private_key
    try:
        key: object = load(data, None)
    except TypeError:
        raise BadFile(f"{path}: is protected by a password; give a key without one") from None
    except (ValueError, UnsupportedAlgorithm):
        key = None
    if not isinstance(key, Ed25519PrivateKey):
        raise BadFile(f"{path}: is not an Ed25519 private key; make one with 'evengate audit keygen'")
    return key


def read_or_make(path: Path) -> Ed25519PrivateKey:
    """Reads a key, which it makes if need be. Processes that do so at the same moment get the same key."""
    try:
        if not path.exists():
            with tempfile.NamedTemporaryFile(dir=path.parent) as draft, suppress(FileExistsError):
                draft.write(_private_pem(Ed25519PrivateKey.generate()))
                draft.flush()
                os.fsync(draft.fileno())
                os.link(draft.name, path)
    except OSError as error:
        raise BadFile(f"{path}: cannot be written: {error.strerror}") from None
    return read_private(path)


def public_key(data: bytes) -> Ed25519PublicKey | None:
    try:
        key = files.load_ssh_public_key(data) if data.startswith(b"ssh-") else files.load_pem_public_key(data)
    except (ValueError, UnsupportedAlgorithm):
        return None
    return key if isinstance(key, Ed25519PublicKey) else None


def read_public(path: Path) -> Ed25519PublicKey:
    data = _lines(path)
    if b"PRIVATE KEY" in data:
        raise BadFile(f"{path}: is a private key; give the public one, {public_path(path).name}")
    if (key := public_key(data)) is None:
        raise BadFile(f"{path}: is not an Ed25519 public key in PEM")
    return key


OWN_KEY = "evengate-audit.key"


def configured_key(loaded: LoadedConfig) -> Ed25519PrivateKey | None:
    """Reads the key in ``audit.key``, if that is set. Raises ``ConfigError`` for one that cannot be used."""
    if loaded.config.audit.key is None:
        return None
    try:
        return read_private(loaded.path(loaded.config.audit.key))
    except BadFile as error:
        raise loaded.error(("audit", "key"), f"{error}.") from None


def signing_key(loaded: LoadedConfig) -> Ed25519PrivateKey:
    """Returns the API's key: the configured one, or one kept beside the store. Raises ``ConfigError``."""
    if key := configured_key(loaded):
        return key
    store = loaded.config.store
    folder = Path() if parse_redis_url(store) else Path(store).expanduser().parent
    try:
        return read_or_make(folder.absolute() / OWN_KEY)
    except BadFile as error:
        raise ConfigError(f"{error}. Make a key with 'evengate audit keygen', and set audit.key.") from None
