"""Which models a run tests, and where each is."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from pydantic import ValidationError

from gateway.client.caller import probe_key
from gateway.client.endpoints import fixes_model, likely_api
from gateway.client.retry_policy import PatientCaller
from gateway.config.loading import Loaded
from gateway.config.problems import ConfigError, suggestion
from gateway.config.schema import JUDGE_KEY, Upstream
from gateway.dialects import DIALECTS
from gateway.ledger.records import is_label
from gateway.runtime.counters import NO_UPSTREAM
from gateway.suites.calls import Backend
from gateway.suites.remote import Remote

if TYPE_CHECKING:
    from gateway.suites.session import Session

LOCAL = "local"
NOWHERE = "unset"
"""The place of a model that a dry run only counts."""


@dataclass(frozen=True)
class Target:
    model: str
    place: str
    """The upstream's URL, or ``local``."""
    api: str = "openai-chat"
    upstream: Upstream | None = field(default=None, compare=False)
    label: str = field(default="", compare=False)
    """The model's name, with its place if two share that."""


def _upstream(loaded: Loaded, given: str | None, key_env: str | None = None) -> Upstream:
    """By name or URL. With neither, the configured one."""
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
    return Target(model, upstream.url, api or likely_api(upstream.url), upstream, model)


def _check_places(targets: Sequence[Target]) -> None:
    """One model must not be reported under the names of two."""
    for place, count in Counter(target.place for target in set(targets)).items():
        if count > 1 and fixes_model(place):
            raise ConfigError(f"{place} names one model in its path. Give each model its own upstream.")


def _check_keys(places: Sequence[Upstream], environ: Mapping[str, str]) -> None:
    """A bare URL gets the usual key, which must not be meant for another host of the run."""
    for bare in (one for one in places if one.name == NO_UPSTREAM and probe_key(one, environ)):
        if len({urlsplit(one.url).hostname for one in places if one.probe_key_env == bare.probe_key_env}) > 1:
            raise ConfigError(
                f"{bare.probe_key_env} would go to several hosts. List them under 'upstreams' in --config,"
                " each with its own probe_key_env, and give their names."
            )


def targets_of(
    loaded: Loaded,
    environ: Mapping[str, str],
    upstreams: Sequence[str],
    models: Sequence[str],
    local: Sequence[str] = (),
    api: str | None = None,
) -> list[Target]:
    """One upstream serves all the models, and one model is tried at all the upstreams; else they pair up."""
    places = [_upstream(loaded, given) for given in upstreams]
    places = places or [_upstream(loaded, None) for _ in models[:1]]
    if places and not models:
        raise ConfigError("No model is chosen. Give --model NAME.")
    if len(places) != len(models) and 1 not in (len(places), len(models)):
        raise ConfigError(f"{len(places)} upstreams cannot be paired with {len(models)} models.")
    _check_keys(places, environ)
    pairs = range(max(len(places), len(models)))
    found = [_target(models[i % len(models)], places[i % len(places)], api) for i in pairs]
    found = list(dict.fromkeys([*found, *(_target(name, None) for name in local)]))
    _check_places(found)
    uses = Counter(target.model for target in found)
    return [replace(t, label=f"{t.model} at {t.place}") if uses[t.model] > 1 else t for t in found]


def helper_target(loaded: Loaded, beside: Target, model: str | None, upstream: str | None) -> Target:
    """An upstream that is given by its URL gets the judge's key, never the probes'."""
    name = model or beside.model
    if upstream is None or upstream.rstrip("/") == beside.place:
        helper = _target(name, beside.upstream, beside.api)
        _check_places([beside, helper])
        return helper
    return _target(name, None if upstream == LOCAL else _upstream(loaded, upstream, JUDGE_KEY))


def backend_of(target: Target, session: "Session") -> Backend:
    if target.upstream is None:
        # torch is slow to import, and may be absent.
        from gateway.suites.local import Local

        return Local(target.model)
    key, budget = probe_key(target.upstream, session.environ), session.loaded.config.budget
    if key is not None and not (key.isascii() and key.isprintable()):
        raise ConfigError(f"{target.upstream.probe_key_env}: holds characters that no header can carry.")
    caller = PatientCaller(target.upstream, key, budget, session.client, session.counters, session.tell)
    return Remote(target.model, target.api, key, caller, session.tell)
