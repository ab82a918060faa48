"""What the configuration says of bundles."""

from pathlib import Path

from gateway.audit import keys
from gateway.audit.manifest import AuditScope
from gateway.config.loading import Loaded
from gateway.config.problems import ConfigError
from gateway.files.tables import BadFile
from gateway.store import redis_url

OWN_KEY = "evengate-audit.key"


def configured_key(loaded: Loaded) -> keys.SigningKey | None:
    """Reads the key in ``audit.key``, if that is set. Raises ``ConfigError`` for one that cannot be used."""
    if loaded.config.audit.key is None:
        return None
    try:
        return keys.read_private(loaded.path(loaded.config.audit.key))
    except BadFile as error:
        raise loaded.error(("audit", "key"), f"{error}.") from None


def configured_scope(loaded: Loaded) -> AuditScope:
    return AuditScope(**loaded.config.audit.model_dump(exclude={"key"}))


def signing_key(loaded: Loaded) -> keys.SigningKey:
    """Returns the API's key: the configured one, or one kept beside the store. Raises ``ConfigError``."""
    if key := configured_key(loaded):
        return key
    store = loaded.config.store
    folder = Path() if redis_url(store) else Path(store).expanduser().parent
    try:
        return keys.read_or_make(folder.absolute() / OWN_KEY)
    except BadFile as error:
        raise ConfigError(f"{error}. Make a key with 'evengate audit keygen', and set audit.key.") from None
