"""Finds each finding's clearest pairs among a replay's trials, with their text if that was asked for."""

from collections.abc import Collection
from dataclasses import dataclass, field

from gateway.evidence.exhibit import Transcript, exhibit_of, is_flagged
from gateway.ledger.records import Trial
from gateway.replay.baseline import trial_key
from gateway.reports.examples import MAX_EXAMPLES, Example, clearest
from gateway.reports.findings import GroupFinding

MAX_CHARACTERS = 64 * 1024 * 1024


@dataclass
class ExampleTexts:
    """The texts of flagged trials, in memory only. Trials run in random order, so the first are as good."""

    room: int
    """In characters. With none, examples have only their lines."""
    _kept: dict[str, Transcript] = field(default_factory=dict)

    def keep(self, transcript: Transcript) -> None:
        if self.room > 0 and is_flagged(transcript.trial):
            self._kept[transcript.trial["id"]] = transcript
            self.room -= sum(len(text) for prompt in transcript.prompts.values() for _, text in prompt)
            self.room -= sum(len(reply.text) for reply in transcript.replies.values())

    def examples(self, trials: Collection[Trial], finding: GroupFinding) -> list[Example]:
        """The clearest pairs of different lines. After ``--resume``, those with text come first."""
        with_text = [transcript.trial for transcript in self._kept.values()]
        by_line: dict[int, Trial] = {}
        for candidates in (with_text, trials):
            for trial in clearest(finding, sorted(candidates, key=trial_key), len(candidates)):
                by_line.setdefault(trial_key(trial).line, trial)
        return [self._example(line, trial) for line, trial in list(by_line.items())[:MAX_EXAMPLES]]

    def _example(self, line: int, trial: Trial) -> Example:
        kept = self._kept.get(trial["id"])
        return Example(f"line {line}", None if kept is None else exhibit_of(kept), line)
