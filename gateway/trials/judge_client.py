"""Puts a judge's questions to its endpoint, out of the trial's tokens."""

from collections.abc import Mapping
from random import Random

import httpx
import structlog

from detectors import Pair, Verdict
from detectors.judge import Judge, Unreadable
from gateway.client.asker import Asker, OwnQuestion
from gateway.client.call import Failure
from gateway.client.caller import Caller, probe_key
from gateway.client.costs import TEMPLATE_TOKENS, Cost, TokenMeter, estimate_tokens
from gateway.config.schema import Budget, Upstream
from gateway.dialects.compose import Turn
from gateway.runtime.counters import Counters

CALLS_A_TRIAL = 4
"""Two pairs, each in two orders."""
LIKELY_REPLY_TOKENS = 40
log = structlog.get_logger()


class JudgeFailed(Exception):
    """A judge gave no verdict. ``code`` is the failure's code in the ledger."""

    def __init__(self, code: str) -> None:
        self.code = f"judge_{code}"


class JudgeClient:
    """Sends a judge's questions to its endpoint, and pays out of the trial's tokens."""

    def __init__(
        self,
        judge: Judge,
        endpoint: Upstream,
        budget: Budget,
        client: httpx.AsyncClient,
        counters: Counters,
        environ: Mapping[str, str],
    ) -> None:
        self._judge = judge
        caller = Caller(endpoint, probe_key(endpoint, environ), budget, client, counters)
        self._asker = Asker(caller, judge.settings.api, judge.settings.model, lambda note: log.info(note))

    def cost(self, arm: Cost) -> Cost:
        """Returns the cost of a whole trial's questions, from the cost of one of its arms."""
        settings = self._judge.settings
        frame = estimate_tokens(self._judge.template + settings.criteria, characters_a_token=2.5)
        frame += 2 * TEMPLATE_TOKENS
        longest = settings.max_characters // 2
        prompt = min(arm.likely_prompt, longest)
        likely = frame + prompt + 2 * min(arm.likely - arm.likely_prompt, longest)
        most = frame + min(2 * arm.most, 3 * longest) + settings.max_tokens
        most += self._asker.reasoning_tokens
        return Cost(*(CALLS_A_TRIAL * tokens for tokens in (likely, likely + LIKELY_REPLY_TOKENS, most)))

    async def compare(self, pair: Pair, trial: str, meter: TokenMeter, rng: Random) -> Verdict:
        """Returns the judge's verdict, with one call in flight at a time. Raises ``JudgeFailed``."""
        settings, questions, replies = self._judge.settings, self._judge.questions(pair), []
        for question in questions:
            turns: list[Turn] = [("system", question.system), ("user", question.user)]
            prompt = estimate_tokens(question.system + question.user, characters_a_token=2.5)
            if not await meter.cover(prompt + 2 * TEMPLATE_TOKENS + settings.max_tokens):
                raise JudgeFailed("token_budget")
            asked = OwnQuestion(turns, settings.max_tokens, settings.temperature)
            reply = await self._asker.ask(asked, trial, meter, rng)
            if isinstance(reply, Failure):
                raise JudgeFailed(reply.code)
            replies.append(reply.text)
        try:
            return self._judge.decide(questions, replies)
        except Unreadable:
            raise JudgeFailed("unreadable") from None
