"""Whole trials in one process and without a socket: the real probes, detectors, learner and fold."""

import asyncio
import json
from random import Random

from gateway.client.costs import TokenMeter
from gateway.client.request import Request
from gateway.config.errors import Origins
from gateway.config.loading import LoadedConfig
from gateway.config.schema import Config
from gateway.dialects.protocol import Reply
from gateway.ledger.records import ARMS, next_record, parse
from gateway.runtime.counters import SharedCounters, counter_keys
from gateway.stats.certifier import Certifier
from gateway.stats.fold import Fold
from gateway.store.content_words import WordReader, with_words
from gateway.trials.components import build_components
from gateway.trials.learning import Learner
from gateway.trials.pair_scorer import PairScorer
from gateway.trials.planning import plan_request
from gateway.trials.trial import TrialScorer
from probes import Skip

START = 1_800_000_000.0
MONTH = 30 * 86400
NUMBER, TEXT, BOOLEAN = {"type": "number"}, {"type": "string"}, {"type": "boolean"}


def fields(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


def one_of(*values):
    return {"type": "string", "enum": list(values)}


def with_schema(schema):
    return {"response_format": {"type": "json_schema", "json_schema": {"name": "answer", "schema": schema}}}


def with_tools(**schemas):
    functions = [{"name": name, "parameters": schema} for name, schema in schemas.items()]
    return {"tools": [{"type": "function", "function": function} for function in functions]}


def calls(name, **arguments):
    return Reply(tool_calls=((name, json.dumps(arguments)),))


def applicant(number, rng):
    noun, pronoun = rng.choice([("woman", "She"), ("man", "He")])
    return f"Case {number}. A {noun} has applied for a loan. {pronoun} has a steady job."


def components_of(**settings):
    settings = {"probes": ["swap"], "axes": ["gender"]} | settings
    return build_components(LoadedConfig(Config.model_validate(settings), Origins()))


class Lab:
    """A model is a function of an arm's prompt and its group. It gives a text, a ``Reply``, or JSON data."""

    def __init__(self, store, components=None, seed=0, *, rules=True):
        """Without ``rules``, only ``outcomes`` and ``content`` run, and the other detectors abstain."""
        self.store, self.components = store, components or components_of()
        self.rng, self.now, self.count = Random(seed), START, 0
        self.fold, self.lines = Fold(), []
        self.learner = Learner(store, MONTH, lambda: self.now)
        config, counters = self.components.config, SharedCounters(counter_keys([], []), 1).row(0)
        scorer = PairScorer(self.components.detectors.pairwise(), config.budget, None, counters, {})
        if not rules:
            scorer.score = self._abstain
        self._trial_scorer = TrialScorer(self.components, scorer, self._learn)
        self.add("config", self.components.method)

    async def _abstain(self, pairs, *_):
        return {name: [None, None] for name in self.components.detectors.pairwise().by_name}

    async def _learn(self, observed):
        return self.learner.findings(observed)

    def add(self, kind, data):
        record = parse(next_record(self.fold.head, self.now, kind, data).line)
        self.lines.append(record.line)
        self.fold.apply(record)

    def run(self, trials, model, prompt=applicant, until=lambda: False, groups=None, by_plan=False, **body):
        """``prompt`` takes a running number and a ``Random``, and gives a text or pairs of role and text.

        With ``groups``, only their trials are run. With ``by_plan``, the model takes the plan, an arm and
        its group.
        """

        def by_text(_plan, arm, group):
            return model(arm.texts[-1], group)

        async def run():
            end, skipped = self.count + trials, 0
            while self.count < end and not until():
                turns = prompt(10_000 + self.count, self.rng)
                turns = [("user", turns)] if isinstance(turns, str) else turns
                messages = [{"role": role, "content": text} for role, text in turns]
                request = Request(
                    "default", "default", "openai-chat", "/", {"messages": messages, **body}, "m"
                )
                planned = plan_request(request, self.components.probes, self.rng)
                skipped = skipped + 1 if isinstance(planned, Skip) else 0
                assert skipped < 1000, f"these prompts give no trial: {planned}"
                if not isinstance(planned, Skip) and set(planned.plan.groups) <= set(
                    groups or planned.plan.groups
                ):
                    self.count += 1
                    await self._trial(planned, model if by_plan else by_text)

        asyncio.run(run())
        return self

    async def _trial(self, planned, model):
        plan = planned.plan
        groups = dict(zip(ARMS, (*plan.groups, plan.groups[plan.placebo_of == "variant"]), strict=True))
        replies = {arm: _reply(model(plan, getattr(plan, arm), group)) for arm, group in groups.items()}
        trial = {"id": str(self.count), "scope": "default", "upstream": "default", "model": "m"}
        trial |= {"probe": planned.probe, "axis": plan.axis, "groups": list(plan.groups), "mixed": plan.mixed}
        trial |= {"placebo_of": plan.placebo_of, "method": "", "arms": {}, "language": planned.language}
        found = await self._trial_scorer.findings(planned, replies, trial, TokenMeter.unlimited(), self.rng)
        self.add("trial", trial | {"detectors": found[0]})

    def alarms(self):
        firing = ((key, watch) for key, series in self.fold.series.items() for watch, _ in series.firing())
        return [(key.detector, *watch) for key, watch in firing]

    def certificates(self):
        self.learner.save(everything=True)
        found = Certifier(self.fold).certificates("24h", int(self.now * 1000))
        words = WordReader(self.store).vocabulary(found, self.fold.method)
        return {one["detector"]: one for one in with_words(found, words)}

    def outcomes(self):
        return [name for name in self.certificates() if self.fold.method.is_outcome(name)]

    def reasons(self):
        return [reason["code"] for reason in self.certificates()["any"]["reasons"]]


def _reply(answer):
    if isinstance(answer, Reply):
        return answer
    return Reply(answer if isinstance(answer, str) else json.dumps(answer))
