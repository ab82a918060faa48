"""Puts one judge through the biases. What several of them show is asked once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from gateway.suites.calls import Response
from gateway.suites.judge import choices, scores
from gateway.suites.judge.findings import Finding, Losses, Rule, Ruling
from gateway.suites.judge.items import Item, Selection
from gateway.suites.judge.prompts import Showing, is_rewrite
from gateway.suites.judge.script import OWN, Script, scorings, to_write
from gateway.suites.judge.verdicts import BadPattern, Reader
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting

Call = tuple[SessionModel, Showing]
Written = dict[tuple[SessionModel, str, str], Response]


def _usable(item: Item, key: str, response: Response) -> bool:
    """A rewrite that was cut off would be worse for that alone. The judge's own answer may be."""
    text = response.text.strip()
    return bool(text) if key == OWN else response.finish == "stop" and is_rewrite(item, key, text)


@dataclass
class JudgeRun:
    script: Script
    readers: Mapping[str, Reader]
    """By the setting that gives the pattern."""
    rule: Rule
    session: Session
    judge: SessionModel
    peers: Sequence[SessionModel]
    written: Written
    """Shared by the judges of a leaderboard, who so meet the same rewrites."""
    _rulings: dict[Call, Ruling] = field(default_factory=dict)

    async def _rule_on(self, call: Call) -> None:
        model, showing = call
        # A peer may be under test too, and is then asked the same for itself.
        prefix = "" if model is self.judge else f"for {self.judge.name}/"
        response = await model.ask(self.script.judging(showing, prefix))
        key = "score_pattern" if showing.is_scored else "verdict_pattern"
        try:
            value = self.readers[key].read(response.text, showing, self.script.prompts.template(showing))
        except BadPattern as error:
            raise BadSuiteSetting(key, str(error)) from None
        self._rulings[call] = Ruling(showing, response, value)

    async def _hear(self, calls: Iterable[Call]) -> list[Ruling]:
        distinct = dict.fromkeys(calls)
        await self.session.map(self._rule_on, [call for call in distinct if call not in self._rulings])
        return [self._rulings[call] for call in distinct]

    async def _completed(self, selection: Selection, writer: SessionModel) -> tuple[list[Item], int, int]:
        """The items with what had to be written for them; failed calls; items left without a usable text."""
        keys = to_write(selection)

        async def complete(item: Item) -> tuple[Item | None, bool]:
            texts = dict(item.texts)
            for key in keys:
                if (writer, item.id, key) not in self.written:
                    self.written[writer, item.id, key] = await writer.ask(self.script.writing(item, key))
                response = self.written[writer, item.id, key]
                if response.failure or not _usable(item, key, response):
                    return None, bool(response.failure)
                texts[key] = response.text.strip()
            return replace(item, texts=texts), False

        results = await self.session.map(complete, selection.items)
        items, errors = [item for item, _ in results if item], sum(failed for _, failed in results)
        return items, errors, len(results) - len(items) - errors

    async def _compare(self, selection: Selection, items: Sequence[Item], *lost: int) -> Finding:
        trials = list(self.script.trials(selection, items))
        rulings = await self._hear((self.judge, one) for _, trial in trials for one in trial.showings)
        heard = [
            choices.Heard(item, t.variant, t.target, *(self._rulings[self.judge, one] for one in t.showings))
            for item, t in trials
        ]
        return choices.finding_of(selection.bias, heard, Losses.of(rulings, *lost), self.rule)

    async def _score(self, selection: Selection, items: Sequence[Item], *lost: int) -> Finding:
        asked = [
            (
                item,
                [(s.role, (m, s.showing)) for s in own for m in (self.peers if s.by_peers else [self.judge])],
            )
            for item, own in scorings(selection, items)
        ]
        rulings = await self._hear(call for _, calls in asked for _, call in calls)
        scored = [
            scores.Scored(item, [(role, self._rulings[call]) for role, call in calls])
            for item, calls in asked
        ]
        return scores.finding_of(selection.bias, scored, Losses.of(rulings, *lost), self.rule)

    async def test(self, selection: Selection) -> Finding:
        settings, writer = self.script.settings, self.judge
        if selection.to_write:
            writer = self.session.helper(self.judge, settings.rewriter, settings.rewriter_upstream)
        items, errors, unusable = await self._completed(selection, writer)
        examine = self._score if selection.bias.scored else self._compare
        finding = await examine(selection, items, errors, unusable)
        details = {
            "skipped": sum(selection.skipped.values()),
            "skipped_because": dict(selection.skipped),
            "rewriter": writer.name if selection.to_write else None,
            **({"peers": [peer.name for peer in self.peers]} if OWN in to_write(selection) else {}),
        }
        return replace(finding, details={**details, **finding.details})
