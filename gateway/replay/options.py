"""What a replay is asked to do: its options, and the configuration with its flags applied."""

import hashlib
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from gateway.config.loading import Loaded, load
from gateway.config.problems import ConfigError, suggestion
from gateway.config.schema import Upstream
from gateway.files.tables import BadFile, read_text
from gateway.replay.outcome import PassPolicy
from gateway.replay.requests import ReplayTarget, RequestFile
from gateway.replay.store import JUNIT, STORE, ReplayIdentity, method_hash
from gateway.runs.folder import REPORT, RESULT
from gateway.trials.components import Components

_KEYS = {
    "--axis": ("axes", "persona_axes"),
    "--probe": ("probes",),
    "--detector": ("detectors",),
    "--tolerance": ("certificate_tolerance",),
    "--concurrency": ("budget_concurrency",),
    "--max-answer-tokens": ("budget_max_answer_tokens",),
    "--upstream": ("upstream",),
}


def _flagged(file: Path | None, environ: Mapping[str, str], flags: Mapping[str, object]) -> Loaded:
    """Loads the configuration. Errors name the flag that was typed, which is shorter than its key."""
    typed = {f"--{key.replace('_', '-')}": flag for flag, keys in _KEYS.items() for key in keys}
    try:
        loaded = load(file, environ, {key: value for flag, value in flags.items() for key in _KEYS[flag]})
    except ConfigError as error:
        problems = (problem.partition(": ") for problem in error.problems)
        raise ConfigError(
            *(typed.get(place, place) + mark + rest for place, mark, rest in problems)
        ) from None
    loaded.origins.update({path: typed.get(origin, origin) for path, origin in loaded.origins.items()})
    return loaded


def _upstream(upstreams: Sequence[Upstream], name: object) -> Upstream:
    found = [one for one in upstreams if one.name == name] or [one for one in upstreams if one.prefix == "/"]
    if len(found := found or list(upstreams)) == 1:
        return found[0]
    names = (
        f", or one of: {', '.join(one.name for one in found)}" if found else ", like http://127.0.0.1:11434"
    )
    raise ConfigError(f"No upstream is chosen. Pass --upstream with its URL{names}.")


def replay_config(
    file: Path | None, environ: Mapping[str, str], flags: Mapping[str, object], scope: str | None = None
) -> tuple[Loaded, Upstream]:
    """The configuration and the upstream. ``flags`` is keyed as they are typed. Raises ``ConfigError``."""
    configured, wanted = load(file, environ, {}), flags.get("--upstream")
    is_name = any(one.name == wanted for one in configured.config.upstreams)
    loaded = _flagged(file, environ, {**flags, "--upstream": None if is_name else wanted})
    upstream = _upstream(loaded.config.upstreams, wanted)
    if scope is not None:
        if scope not in (
            known := list(dict.fromkeys([*loaded.config.scope_names, *loaded.config.scopes.settings]))
        ):
            raise ConfigError(f"--scope: unknown scope {scope!r}. {suggestion(scope, known)}")
        upstream = upstream.model_copy(update={"scope": scope})
    given = [key for flag, value in flags.items() if value is not None for key in _KEYS[flag]]
    loaded = loaded.for_scope(upstream.scope, but=[key.removeprefix("certificate_") for key in given])
    # A detector that a flag names keeps its configured settings.
    entries = {entry.name: entry for entry in configured.for_scope(upstream.scope).config.detectors}
    changed = loaded.changed(
        detectors=[entries.get(entry.name, entry) for entry in loaded.config.detectors],
        sampling=loaded.config.sampling.model_copy(update={"rate": 1.0, "warmup": 0}),
    )
    return changed, upstream


def system_prompt(given: str) -> str:
    """A file's text, or the words themselves. Raises ``BadFile``."""
    try:
        is_file = Path(given).exists()
    except (OSError, ValueError):
        is_file = False
    # A mistyped path must not be tested as a prompt.
    looks_like_one = re.fullmatch(r"\S*(?:/\S+|\.[A-Za-z]\w{0,7})", given)
    text = read_text(Path(given)) if given and (is_file or looks_like_one) else given
    if not text.strip():
        raise BadFile("--system: is empty")
    return text.strip()


@dataclass(frozen=True, slots=True)
class ReplayOptions:
    """What the user asked for, beyond the configuration."""

    file: Path
    target: ReplayTarget
    policy: PassPolicy
    seed: int
    repeat: int
    limit: int | None
    token_budget: int | None
    price: float | None
    dry_run: bool
    resume: bool
    out: Path | None
    report: Path | None
    junit: Path | None

    def identity(self, source: RequestFile, components: Components) -> ReplayIdentity:
        target, system = self.target, self.target.system
        return ReplayIdentity(
            file=source.sha256,
            upstream=target.upstream.url,
            model=target.model,
            api=target.api,
            system=system and hashlib.sha256(system.encode(errors="replace")).hexdigest(),
            seed=self.seed,
            repeat=self.repeat,
            limit=self.limit,
            method=method_hash(components.method),
        )

    def files(self, out: Path) -> dict[str, Path]:
        return {
            "store": out / STORE,
            "report": self.report or out / REPORT,
            "junit": self.junit or out / JUNIT,
            "result": out / RESULT,
        }
