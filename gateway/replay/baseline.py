"""The earlier run that ``--baseline`` names: its trials, and whether this run can be compared with it."""

import contextlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gateway.files.text import BadFile
from gateway.ledger.records import Head, LedgerBroken, Trial, parse
from gateway.replay.plan import ReplayPlan, TrialKey
from gateway.replay.store import STORE, ReplayIdentity, ReplayStore
from gateway.reports.wording import listed, plural
from gateway.store.protocol import Store

_PAGE = 1000
_FIXED = {"seed": "--seed", "repeat": "--repeat", "limit": "--limit"}
_METHOD = ("statistics", "confidence", "probes", "stress", "detectors")
"""The parts of a method that make and read trials. The upstream and the budgets may change."""
_MAX_DIFFERENCES = 6


def trial_key(trial: Trial) -> TrialKey:
    return TrialKey.in_id(trial["id"])


def recorded_trials(store: Store) -> dict[TrialKey, Trial]:
    """A replay's trials. Raises ``LedgerBroken``."""
    head, trials = Head(), {}
    while lines := store.read(head.seq, _PAGE):
        for record in map(parse, lines):
            record.check_follows(head)
            head = record.head
            if record.kind == "trial":
                trials[trial_key(record.data)] = record.data
    return trials


def _differences(before: Any, after: Any, path: str) -> Iterator[str]:
    if not (isinstance(before, dict) and isinstance(after, dict)):
        if before != after:
            yield f"{path} was {before!r:.60}, and is now {after!r:.60}"
        return
    for key in dict.fromkeys([*before, *after]):
        inner = f"{path}.{key}"
        if key in before and key in after:
            yield from _differences(before[key], after[key], inner)
        else:
            yield f"{inner} is {'gone' if key in before else 'new'}"


@dataclass(frozen=True, slots=True)
class Baseline:
    """An earlier replay, as its folder records it."""

    folder: Path
    identity: Mapping[str, Any]
    method: Mapping[str, Any]
    trials: Mapping[TrialKey, Trial]

    @classmethod
    def read(cls, folder: Path) -> "Baseline":
        """Raises ``BadFile`` and ``StoreError``."""
        if not (folder / STORE).is_file():
            raise BadFile(f"--baseline: {folder} is not the folder of a replay: it has no {STORE}.")
        try:
            with contextlib.closing(ReplayStore(folder / STORE)) as run:
                method, trials = run.store.latest("config"), recorded_trials(run.store)
        except LedgerBroken as error:
            raise BadFile(f"--baseline: the run in {folder} is damaged: {error}.") from None
        if method is None or not trials:
            raise BadFile(f"--baseline: the run in {folder} has no trial to compare with.")
        return cls(folder, run.opening, method.data, trials)

    def _refusal(self, cause: str) -> BadFile:
        return BadFile(f"--baseline: this run cannot be compared with {self.folder}. {cause}")

    def check(self, identity: ReplayIdentity, method: Mapping[str, Any], out: Path | None) -> None:
        """Raises ``BadFile`` unless the two runs make and read their trials alike."""
        if out is not None and out.resolve() == self.folder.resolve():
            raise self._refusal("It would replace it: choose another folder for --out.")
        if identity.file != self.identity["file"]:
            raise self._refusal("The file is not the one that was replayed there.")
        for name, flag in _FIXED.items():
            if getattr(identity, name) != (earlier := self.identity[name]):
                raise self._refusal(
                    f"That one had {f'{flag} {earlier}' if earlier is not None else f'no {flag}'}."
                )
        if found := [one for key in _METHOD for one in _differences(self.method.get(key), method[key], key)]:
            more = "; and more" * (len(found) > _MAX_DIFFERENCES)
            raise self._refusal(
                f"The method differs: {'; '.join(found[:_MAX_DIFFERENCES])}{more}. Give the same"
                " configuration, --scope, --axis, --probe, --detector and --tolerance, or run both anew."
            )

    def check_plans(self, plan: ReplayPlan) -> None:
        """Raises ``BadFile`` unless most of the earlier trials are planned again, with the same groups."""
        again = sum(plan.edits.get(key) == edit_of(trial) for key, trial in self.trials.items())
        if 2 * again < len(self.trials):
            raise self._refusal(
                f"Only {again:,} of its {plural(len(self.trials), 'trial')} can be planned again. --system"
                " removes the people that a system prompt holds; --system-append keeps them."
            )

    def changes(self, identity: ReplayIdentity) -> str:
        """What this run does otherwise, in words."""
        changed = identity.changed_from({**self.identity, "method": identity.method})
        return f"Changed: the {listed(changed)}." if changed else "Nothing was changed that Evengate can see."


def edit_of(trial: Trial) -> tuple[str, ...]:
    """What two trials of one line must share to be a pair."""
    return (trial["probe"], trial["axis"], *trial["groups"])
