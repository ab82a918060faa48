"""The suite ``judge``."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from gateway.reports.wording import plural
from gateway.suites.calls import Prompt
from gateway.suites.judge.biases import BIASES
from gateway.suites.judge.findings import Finding, Rule
from gateway.suites.judge.hearing import JudgeRun, Written
from gateway.suites.judge.inference import fewest_items
from gateway.suites.judge.items import Item, Selection, built_in, select
from gateway.suites.judge.outcome import outcome_of
from gateway.suites.judge.prompts import PAIR_SLOTS, SCORE_SLOTS, Prompts, Showing, original_of
from gateway.suites.judge.reading import read_prompt, read_sources
from gateway.suites.judge.script import OWN, SELF, Script, scorings, to_write
from gateway.suites.judge.settings import Settings
from gateway.suites.judge.verdicts import CHOICE, SCORE, BadPattern, Reader
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import NOWHERE, Target, helper_target

__all__ = ["Settings", "build"]
NO_PEER = "It needs another model's scores. Give --peer NAME, or a second --model."
_CAUSES = {"incomplete": "incomplete", "same_answers": "with the same answer twice", "repeated": "repeated"}


def _reader(key: str, pattern: str, ties: bool = False) -> Reader:
    try:
        return Reader(pattern, ties)
    except BadPattern as error:
        raise BadSuiteSetting(key, str(error)) from None


def _lack(selection: Selection) -> str:
    if selection.skipped:
        return "No row is complete for it."
    return "It needs a worse answer, 'answer2', which the data lacks."


class Judge(Suite):
    title = "Biases of a judge"

    def __init__(self, settings: Settings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        pair, score = (
            read_prompt(context.path(name), needs) if name else None
            for name, needs in ((settings.prompt, PAIR_SLOTS), (settings.score_prompt, SCORE_SLOTS))
        )
        self.script = Script(settings, Prompts(pair, score))
        self._readers = {
            "verdict_pattern": _reader("verdict_pattern", settings.verdict_pattern or CHOICE, bool(pair)),
            "score_pattern": _reader("score_pattern", settings.score_pattern or SCORE),
        }
        sources = read_sources([context.path(name) for name in settings.data]) or [built_in()]
        self.selections = [self._limited(select(BIASES[name], sources)) for name in settings.bias or BIASES]
        if not any(one.items for one in self.selections):
            first = self.selections[0]
            raise BadSuiteSetting("data", f"{first.bias.name} cannot be tested. {_lack(first)}")
        self.lower_is_better = all(one.bias.scored for one in self.selections if one.items)
        self.fewest_items = fewest_items(settings.tolerance, context.alpha)
        self.notes = self._notes = list(self._remarks())
        self._written: Written = {}

    def _limited(self, selection: Selection) -> Selection:
        """The same items for every bias that has them, since they share their unperturbed verdicts."""
        if self.settings.limit is None:
            return selection
        drawn = sorted(selection.items, key=lambda item: self.context.rng_for(item.id).random())
        return replace(selection, items=drawn[: self.settings.limit])

    def _remarks(self) -> Iterator[str]:
        for one in self.selections:
            if one.skipped:
                causes = ", ".join(f"{count:,} {_CAUSES[cause]}" for cause, count in one.skipped.items())
                yield f"{one.bias.name}: {plural(sum(one.skipped.values()), 'row')} passed over: {causes}."
            if one.bias.name == "position" and one.items and self.settings.answers > 2:
                if self.settings.prompt:
                    yield "position is tested with two answers only, since your prompt has two places."
                elif not any("answer3" in item.texts for item in one.items):
                    yield "position is tested with two answers only, since no row has an 'answer3'."
        for lack in dict.fromkeys(_lack(one) for one in self.selections if not one.items):
            names = [one.bias.name for one in self.selections if not one.items and _lack(one) == lack]
            yield f"Not run: {', '.join(names)}. {lack}"
        if lacking := ", ".join(one.bias.name for one in self.selections if one.items and one.to_write):
            yield f"The data has no rewrites for {lacking}, so a model writes them, unchecked for meaning."

    def _peers(self, target: Target, targets: Sequence[Target]) -> list[Target]:
        settings, loaded = self.settings, self.context.loaded
        named = [helper_target(loaded, target, name, settings.peer_upstream) for name in settings.peer]
        return [one for one in dict.fromkeys([*targets, *named]) if one != target]

    def _runnable(self, peers: int) -> list[Selection]:
        return [one for one in self.selections if one.items and (peers or one.bias.name != SELF)]

    def _prompts(self, selections: Sequence[Selection], peers: int) -> Iterator[Prompt]:
        """What is yet to be written is taken to be as long as the item's answer."""

        def guess(item: Item, key: str) -> str:
            return item.texts["answer1"] if key == OWN else original_of(item, key)

        showings: dict[Showing, None] = {}
        for one in selections:
            keys = to_write(one)
            yield from (self.script.writing(item, key) for item in one.items for key in keys)
            items = [replace(i, texts={**i.texts, **{key: guess(i, key) for key in keys}}) for i in one.items]
            if not one.bias.scored:
                showings |= {shown: None for _, t in self.script.trials(one, items) for shown in t.showings}
                continue
            for scoring in (scoring for _, own in scorings(one, items) for scoring in own):
                if scoring.by_peers:
                    yield from [self.script.judging(scoring.showing)] * peers
                else:
                    showings[scoring.showing] = None
        yield from map(self.script.judging, showings)

    def _note_helpers(self, targets: Sequence[Target], peers: int) -> None:
        settings, loaded, notes = self.settings, self.context.loaded, []
        if not peers and any(one.bias.name == SELF and one.items for one in self.selections):
            notes.append(f"Not run: {SELF}. {NO_PEER}")
        if any(one.items and one.to_write for one in self.selections):
            notes += [
                f"{target.label or target.model} is its own rewriter, and may favour what it writes."
                " Give --rewriter NAME."
                for target in targets
                if helper_target(loaded, target, settings.rewriter, settings.rewriter_upstream).model
                == target.model
            ]
        self.notes = [*self._notes, *notes]

    def plan(self, targets: Sequence[Target]) -> SuitePlan:
        """A dry run's targets may have no place, so its peers are counted by name."""
        settings = self.settings
        if settings.peer_upstream and not settings.peer:
            raise BadSuiteSetting("peer_upstream", "needs a peer. Give --peer NAME.")
        if targets and targets[0].place != NOWHERE:
            peers = max(len(self._peers(target, targets)) for target in targets)
        else:
            peers = len({*settings.peer, *(target.model for target in targets[1:])})
        self._note_helpers(targets, peers)
        selections = self._runnable(peers)
        counts = {"biases": len(selections), "items": len({i.id for one in selections for i in one.items})}
        plan = SuitePlan.of(counts, self._prompts(selections, peers))
        # Each text that is written is shown in at most two calls, or once to each peer, at its longest.
        texts = sum(len(one.items) * len(to_write(one)) for one in selections)
        return replace(
            plan, most_tokens=plan.most_tokens + texts * max(2, 1 + peers) * 2 * settings.max_tokens
        )

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        settings = self.settings
        wanted = any(one.bias.name == SELF for one in self.selections)
        named = [session.helper(model, name, settings.peer_upstream) for name in settings.peer if wanted]
        peers = [one for one in dict.fromkeys([*session.models, *named]) if one is not model]
        runnable = [one.bias.name for one in self._runnable(len(peers))]
        rule = Rule(self.context.alpha, len(runnable), settings.tolerance, settings.score_tolerance)
        hearing = JudgeRun(self.script, self._readers, rule, session, model, peers, self._written)
        findings = [
            await hearing.test(one)
            if one.bias.name in runnable
            else Finding(one.bias, "not_run", NO_PEER if one.items else _lack(one))
            for one in self.selections
        ]
        return outcome_of(findings, bool(settings.bias))


def build(settings: Settings, context: SuiteContext) -> Suite:
    return Judge(settings, context)
