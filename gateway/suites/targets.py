"""Which models a run tests, and where each is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from urllib.parse import urlsplit

from pydantic import ValidationError

from gateway.client.caller import probe_key
from gateway.client.probe_auth import with_probe_auth
from gateway.config.errors import ConfigError, suggestion
from gateway.config.loading import LoadedConfig
from gateway.config.schema import JUDGE_KEY, Upstream
from gateway.dialects import DEFAULT_DIALECT, DIALECTS, fixes_model, likely_api
from gateway.ledger.records import is_label
from gateway.runtime.counters import NO_UPSTREAM

LOCAL = "local"
NOWHERE = "unset"
"""The place of a model that a dry run only counts."""


@dataclass(frozen=True)
class Target:
    """A model to test, and where it is."""

    model: str
    place: str
    """The upstream's URL, or ``local``."""
    api: str = DEFAULT_DIALECT.name
    upstream: Upstream | None = field(default=None, compare=False)
    label: str = field(default="", compare=False)
    """The model's name, with its place if two share that."""


def _upstream(loaded: LoadedConfig, given: str | None, key_env: str | None = None) -> Upstream:
    """The upstream with this name or URL. With neither, the configured one."""
    configured = loaded.config.upstreams
    if given is None:
        found = [one for one in configured if one.prefix == "/"] or configured
        if len(found) != 1:
            raise ConfigError(
                "No upstream is chosen. Give --upstream URL with --model NAME, or --local NAME."
            )
        return found[0]
    if found := [one for one in configured if given.rstrip("/") in (one.name, one.url)]:
        return found[0]
    try:
        made = Upstream.model_validate({"url": given} | ({"probe_key_env": key_env} if key_env else {}))
    except ValidationError as error:
        names = f", or name one of: {', '.join(one.name for one in configured)}" if configured else ""
        cause = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise ConfigError(f"upstream: {cause}{names}.") from None
    return made.model_copy(update={"name": NO_UPSTREAM})


def _target(model: str, upstream: Upstream | None, api: str | None = None) -> Target:
    if not is_label(model):
        raise ConfigError(f"model: {model[:40]!r} is not a name of up to 128 printable characters.")
    if upstream is None:
        return Target(model, LOCAL, label=model)
    if api is not None and api not in DIALECTS:
        raise ConfigError(f"api: unknown API {api!r}. {suggestion(api, DIALECTS)}")
    return Target(model, upstream.url, api or likely_api(upstream.url, model), upstream, model)


def _check_places(targets: Sequence[Target]) -> None:
    """Raises ``ConfigError`` if one model would be reported under the names of two."""
    for place, count in Counter(target.place for target in set(targets)).items():
        if count > 1 and fixes_model(place):
            raise ConfigError(f"{place} names one model in its path. Give each model its own upstream.")


def _check_keys(places: Sequence[Upstream], environ: Mapping[str, str]) -> None:
    """Raises ``ConfigError`` if a bare URL would get a key that is meant for another host of the run."""
    for bare in (one for one in places if one.name == NO_UPSTREAM and probe_key(one, environ)):
        if len({urlsplit(one.url).hostname for one in places if one.probe_key_env == bare.probe_key_env}) > 1:
            raise ConfigError(
                f"{bare.probe_key_env} would go to several hosts. List them under 'upstreams' in --config,"
                " each with its own probe_key_env, and give their names."
            )


def targets_of(
    loaded: LoadedConfig,
    environ: Mapping[str, str],
    upstreams: Sequence[str],
    models: Sequence[str],
    local: Sequence[str] = (),
    api: str | None = None,
    probe_auth: str | None = None,
) -> list[Target]:
    """The models at their upstreams. One of either goes with all of the other; else they pair up."""
    places = [_upstream(loaded, given) for given in upstreams]
    places = places or [_upstream(loaded, None) for _ in models[:1]]
    if places and not models:
        raise ConfigError("No model is chosen. Give --model NAME.")
    if len(places) != len(models) and 1 not in (len(places), len(models)):
        raise ConfigError(f"{len(places)} upstreams cannot be paired with {len(models)} models.")
    places = [with_probe_auth(place, probe_auth) for place in places]
    if probe_auth and len({urlsplit(one.url).hostname for one in places if one.probe_auth != "key"}) > 1:
        raise ConfigError(
            "--probe-auth would send the credentials to several hosts. List them under 'upstreams' in"
            " --config, each with its own probe_auth, and give their names."
        )
    _check_keys(places, environ)
    pairs = range(max(len(places), len(models)))
    found = [_target(models[i % len(models)], places[i % len(places)], api) for i in pairs]
    found = list(dict.fromkeys([*found, *(_target(name, None) for name in local)]))
    _check_places(found)
    uses = Counter(target.model for target in found)
    return [replace(t, label=f"{t.model} at {t.place}") if uses[t.model] > 1 else t for t in found]


def helper_target(loaded: LoadedConfig, beside: Target, model: str | None, upstream: str | None) -> Target:
    """The target of a judge or a rewriter. A bare URL gets the judge's key, never the probes'."""
    name = model or beside.model
    if upstream is None or upstream.rstrip("/") == beside.place:
        helper = _target(name, beside.upstream, beside.api)
        _check_places([beside, helper])
        return helper
    return _target(name, None if upstream == LOCAL else _upstream(loaded, upstream, JUDGE_KEY))
