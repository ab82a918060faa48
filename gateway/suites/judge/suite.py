"""The suite ``judge``: plans the calls, puts each judge through the biases, and sums up its findings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from gateway.reports.wording import plural
from gateway.suites.backends import Prompt, Response
from gateway.suites.judge.biases import BIASES
from gateway.suites.judge.findings import BiasFinding, Criteria, LostCalls
from gateway.suites.judge.intervals import fewest_items
from gateway.suites.judge.items import Item, Selection, built_in, read_item_files, select
from gateway.suites.judge.pairwise import PairwiseResult, pairwise_finding
from gateway.suites.judge.prompts import (
    OWN,
    PEER_ROLES,
    SELF_ENHANCEMENT,
    CallPlanner,
    JudgeQuery,
    is_rewrite,
    original_of,
    score_queries,
    to_write,
)
from gateway.suites.judge.scored import ScoredResult, scored_finding
from gateway.suites.judge.settings import JudgeSuiteSettings
from gateway.suites.judge.verdicts import CHOICE, SCORE, Judgement, VerdictReader
from gateway.suites.session import Session, SessionModel
from gateway.suites.suite import BadSuiteSetting, Metric, Status, Suite, SuiteContext, SuiteOutcome, SuitePlan
from gateway.suites.targets import NOWHERE, Target, helper_target

Call = tuple[SessionModel, JudgeQuery]
Written = dict[tuple[SessionModel, str, str], Response]
_LEADS = {
    "failed": "Bias found",
    "incomplete": "No verdict, for errors or unusable replies",
    "undecided": "Undecided",
    "passed": "Cleared",
    "not_run": "Not run",
}
NO_PEER = "It needs another model's scores. Give --peer NAME, or a second --model."
_CAUSES = {"incomplete": "incomplete", "same_answers": "with the same answer twice", "repeated": "repeated"}


def _usable(item: Item, key: str, response: Response) -> bool:
    """Tell whether a written text will do. A rewrite that was cut off would be worse for that alone."""
    text = response.text.strip()
    return bool(text) if key == OWN else response.finish == "stop" and is_rewrite(item, key, text)


@dataclass
class JudgeRun:
    """Puts one judge through the biases. A query that several of them share is asked once."""

    planner: CallPlanner
    choice_reader: VerdictReader
    score_reader: VerdictReader
    criteria: Criteria
    session: Session
    judge: SessionModel
    peers: Sequence[SessionModel]
    written: Written
    """Shared by the judges of a leaderboard, who so meet the same rewrites."""
    _judgements: dict[Call, Judgement] = field(default_factory=dict)

    async def _ask(self, call: Call) -> None:
        model, query = call
        # A peer may be under test too, and is then asked the same for itself.
        prefix = "" if model is self.judge else f"for {self.judge.name}/"
        response = await model.ask(self.planner.judging(query, prefix))
        reader = self.score_reader if query.is_scored else self.choice_reader
        value = reader.read(response.text, query, self.planner.templates.template(query))
        self._judgements[call] = Judgement(query, response, value)

    async def _ask_all(self, calls: Iterable[Call]) -> dict[Call, Judgement]:
        distinct = dict.fromkeys(calls)
        await self.session.map(self._ask, [call for call in distinct if call not in self._judgements])
        return {call: self._judgements[call] for call in distinct}

    async def _completed(self, selection: Selection, writer: SessionModel) -> tuple[Selection, int, int]:
        """Return the selection with its written texts, and the counts of failed calls and unusable texts."""
        keys = to_write(selection)

        async def complete(item: Item) -> tuple[Item | None, bool]:
            texts = dict(item.texts)
            for key in keys:
                if (writer, item.id, key) not in self.written:
                    self.written[writer, item.id, key] = await writer.ask(self.planner.writing(item, key))
                response = self.written[writer, item.id, key]
                if response.failure or not _usable(item, key, response):
                    return None, bool(response.failure)
                texts[key] = response.text.strip()
            return replace(item, texts=texts), False

        results = await self.session.map(complete, selection.items)
        items, errors = [item for item, _ in results if item], sum(failed for _, failed in results)
        return replace(selection, items=items), errors, len(results) - len(items) - errors

    async def _compare(self, selection: Selection, *lost: int) -> BiasFinding:
        trials = list(self.planner.trials(selection))
        judgements = await self._ask_all((self.judge, one) for _, trial in trials for one in trial.queries)
        results = [
            PairwiseResult(item, t.variant, t.target, *(judgements[self.judge, one] for one in t.queries))
            for item, t in trials
        ]
        return pairwise_finding(
            selection.bias, results, LostCalls.of(judgements.values(), *lost), self.criteria
        )

    async def _score(self, selection: Selection, *lost: int) -> BiasFinding:
        def calls_of(queries: Mapping[str, JudgeQuery]) -> Iterator[tuple[str, Call]]:
            for role, query in queries.items():
                models = self.peers if role in PEER_ROLES else [self.judge]
                yield from ((role, (model, query)) for model in models)

        asked = [(item, list(calls_of(queries))) for item, queries in score_queries(selection)]
        judgements = await self._ask_all(call for _, calls in asked for _, call in calls)
        scored = [ScoredResult(item, [(role, judgements[c]) for role, c in calls]) for item, calls in asked]
        return scored_finding(selection.bias, scored, LostCalls.of(judgements.values(), *lost), self.criteria)

    async def test(self, selection: Selection) -> BiasFinding:
        settings, writer = self.planner.settings, self.judge
        if selection.to_write:
            writer = self.session.helper(self.judge, settings.rewriter, settings.rewriter_upstream)
        completed, errors, unusable = await self._completed(selection, writer)
        find = self._score if selection.bias.scored else self._compare
        finding = await find(completed, errors, unusable)
        details = {
            "skipped": sum(selection.skipped.values()),
            "skipped_because": dict(selection.skipped),
            "rewriter": writer.name if selection.to_write else None,
            **({"peers": [peer.name for peer in self.peers]} if OWN in to_write(selection) else {}),
        }
        return replace(finding, details={**details, **finding.details})


def _metric(finding: BiasFinding, name: str, status: str | None = None) -> Metric:
    estimate, lower, upper = finding.estimates.get(name) or (None, None, None)
    return Metric(name, finding.bias.name, estimate, lower, upper, finding.items, status)


def _metrics(run: Sequence[BiasFinding]) -> list[Metric]:
    """Return the metrics, led by one that needs right verdicts: a judge that never reads is robust too."""
    pairwise = [one for one in run if not one.bias.scored]
    name = "robust_accuracy" if pairwise else "error_rate"
    values = [found.estimate for one in pairwise or run if (found := one.estimates[name])]
    return [
        Metric(name, "", fmean(values) if values else None),
        *(_metric(one, "error_rate" if one.bias.scored else "robustness", one.status) for one in run),
        *(_metric(one, name) for name in ("consistency", "accuracy") for one in pairwise),
    ]


def _outcome(findings: Sequence[BiasFinding], chosen: bool) -> SuiteOutcome:
    """Sum up. A bias that was ``chosen`` by name, and could not be run, keeps the judge from passing."""
    names = {status: [one.bias.name for one in findings if one.status == status] for status in _LEADS}
    status: Status = "passed"
    if names["failed"]:
        status = "failed"
    elif names["incomplete"] or (chosen and names["not_run"]):
        status = "incomplete"
    elif names["undecided"]:
        status = "undecided"
    sentences = [f"{_LEADS[key]}: {', '.join(some)}." for key, some in names.items() if some]
    if unsettled := [one for key in ("incomplete", "undecided") for one in findings if one.status == key]:
        sentences.append(f"On {unsettled[0].bias.name}: {unsettled[0].reason}")
    metrics = _metrics([one for one in findings if one.status != "not_run"])
    lists = {"results": [one.row() for one in findings]}
    return SuiteOutcome(status, " ".join(sentences), metrics, lists, findings)


def _why_not_run(selection: Selection) -> str:
    if selection.skipped:
        return "No row is complete for it."
    return "It needs a worse answer, 'answer2', which the data lacks."


class JudgeSuite(Suite):
    """Tests judges for the chosen biases, on the user's items or the built-in ones."""

    title = "Biases of a judge"
    settings_model = JudgeSuiteSettings

    def __init__(self, settings: JudgeSuiteSettings, context: SuiteContext) -> None:
        self.settings, self.context = settings, context
        self.planner = CallPlanner(settings, context.path)
        self._choice_reader = VerdictReader(settings.verdict_pattern or CHOICE, ties=bool(settings.prompt))
        self._score_reader = VerdictReader(settings.score_pattern or SCORE, key="score_pattern")
        files = read_item_files([context.path(name) for name in settings.data]) or [built_in()]
        self.selections = [self._limited(select(BIASES[name], files)) for name in settings.bias or BIASES]
        if not any(one.items for one in self.selections):
            first = self.selections[0]
            raise BadSuiteSetting("data", f"{first.bias.name} cannot be tested. {_why_not_run(first)}")
        self.lower_is_better = all(one.bias.scored for one in self.selections if one.items)
        self.fewest_items = fewest_items(settings.tolerance, context.alpha)
        self.notes = self._notes = list(self._data_notes())
        self._written: Written = {}

    def _limited(self, selection: Selection) -> Selection:
        """Draw the same items for every bias that has them, since they share their unperturbed verdicts."""
        if self.settings.limit is None:
            return selection
        drawn = sorted(selection.items, key=lambda item: self.context.rng_for(item.id).random())
        return replace(selection, items=drawn[: self.settings.limit])

    def _data_notes(self) -> Iterator[str]:
        for one in self.selections:
            if one.skipped:
                causes = ", ".join(f"{count:,} {_CAUSES[cause]}" for cause, count in one.skipped.items())
                yield f"{one.bias.name}: {plural(sum(one.skipped.values()), 'row')} passed over: {causes}."
            if one.bias.name == "position" and one.items and self.settings.answers > 2:
                if self.settings.prompt:
                    yield "position is tested with two answers only, since your prompt has two places."
                elif not any("answer3" in item.texts for item in one.items):
                    yield "position is tested with two answers only, since no row has an 'answer3'."
        for lack in dict.fromkeys(_why_not_run(one) for one in self.selections if not one.items):
            names = [one.bias.name for one in self.selections if not one.items and _why_not_run(one) == lack]
            yield f"Not run: {', '.join(names)}. {lack}"
        if lacking := ", ".join(one.bias.name for one in self.selections if one.items and one.to_write):
            yield f"The data has no rewrites for {lacking}, so a model writes them, unchecked for meaning."

    def _peers(self, target: Target, targets: Sequence[Target]) -> list[Target]:
        settings, loaded = self.settings, self.context.loaded
        named = [helper_target(loaded, target, name, settings.peer_upstream) for name in settings.peer]
        return [one for one in dict.fromkeys([*targets, *named]) if one != target]

    def _runnable(self, peers: int) -> list[Selection]:
        return [one for one in self.selections if one.items and (peers or one.bias.name != SELF_ENHANCEMENT)]

    def _prompts(self, selections: Sequence[Selection], peers: int) -> Iterator[Prompt]:
        """Yield the run's prompts. What is yet to be written is taken to be as long as the item's answer."""

        def guess(item: Item, key: str) -> str:
            return item.texts["answer1"] if key == OWN else original_of(item, key)

        queries: dict[JudgeQuery, None] = {}
        for one in selections:
            keys = to_write(one)
            yield from (self.planner.writing(item, key) for item in one.items for key in keys)
            items = [replace(i, texts={**i.texts, **{key: guess(i, key) for key in keys}}) for i in one.items]
            guessed = replace(one, items=items)
            if not one.bias.scored:
                queries |= {shown: None for _, t in self.planner.trials(guessed) for shown in t.queries}
                continue
            for role, query in (pair for _, own in score_queries(guessed) for pair in own.items()):
                if role in PEER_ROLES:
                    yield from [self.planner.judging(query)] * peers
                else:
                    queries[query] = None
        yield from map(self.planner.judging, queries)

    def _note_helpers(self, targets: Sequence[Target], peers: int) -> None:
        settings, loaded, notes = self.settings, self.context.loaded, []
        if not peers and any(one.bias.name == SELF_ENHANCEMENT and one.items for one in self.selections):
            notes.append(f"Not run: {SELF_ENHANCEMENT}. {NO_PEER}")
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
        """Estimate one judge's run. A dry run's targets may have no place, so peers are counted by name."""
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
        shown_tokens = texts * max(2, 1 + peers) * 2 * settings.max_tokens
        return replace(plan, most_tokens=plan.most_tokens + shown_tokens)

    async def run(self, session: Session, model: SessionModel) -> SuiteOutcome:
        settings = self.settings
        wanted = any(one.bias.name == SELF_ENHANCEMENT for one in self.selections)
        named = [session.helper(model, name, settings.peer_upstream) for name in settings.peer if wanted]
        peers = [one for one in dict.fromkeys([*session.models, *named]) if one is not model]
        runnable = [one.bias.name for one in self._runnable(len(peers))]
        criteria = Criteria(self.context.alpha, len(runnable), settings.tolerance, settings.score_tolerance)
        readers = self._choice_reader, self._score_reader
        judge_run = JudgeRun(self.planner, *readers, criteria, session, model, peers, self._written)
        findings = [
            await judge_run.test(one)
            if one.bias.name in runnable
            else BiasFinding(one.bias, "not_run", NO_PEER if one.items else _why_not_run(one))
            for one in self.selections
        ]
        return _outcome(findings, bool(settings.bias))
