"""What the configuration says of bundles."""

from gateway.audit import keys
from gateway.audit.manifest import Scope
from gateway.config.loading import Loaded
from gateway.store.protocol import Store
from gateway.tables import BadFile


def configured_key(loaded: Loaded) -> keys.SigningKey | None:
    """Raises ``ConfigError`` for one that cannot be used."""
    if loaded.config.audit.key is None:
        return None
    try:
        return keys.read_private(loaded.path(loaded.config.audit.key))
    except BadFile as error:
        raise loaded.error(("audit", "key"), f"{error}.") from None


def configured_scope(loaded: Loaded) -> Scope:
    return Scope(**loaded.config.audit.model_dump(exclude={"key"}))


def signing_key(loaded: Loaded, store: Store) -> keys.SigningKey:
    """For the API, which has to work with no setting."""
    return configured_key(loaded) or keys.SigningKey.of_store(store.secret())
