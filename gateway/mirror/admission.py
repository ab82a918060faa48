"""Decides whether a planned trial may run, and under which model's name."""

import re
import time

import structlog

from gateway.client.costs import token_charge, trial_charge
from gateway.client.request import UNNAMED_MODEL
from gateway.config.schema import Config
from gateway.ledger.records import OTHER_MODEL, is_label, keyed_hash
from gateway.mirror.model_places import ModelPlaces, Use
from gateway.runtime.logs import Occasional
from gateway.store.protocol import Charge, Quota, Store
from gateway.trials.learning import SharedState
from gateway.trials.trial import Planned

DAY = 86400
_ADDRESS = re.compile(r"\w@[\w-]+\.[A-Za-z]{2}|://")
"""An e-mail address or a URL. Vertex AI's ``model@20240620`` is neither."""
log = structlog.get_logger()


class Admission:
    """Its methods block on the store, and are safe to repeat after an error."""

    def __init__(self, config: Config, store: Store) -> None:
        self._config = config
        self._store = store
        self._secret = store.secret()
        self._longest = max(config.windows.values())
        self._places = SharedState(
            store, "models", ModelPlaces(config.models.max, self._longest), self._longest
        )
        self._admitted: set[str] = set()
        """Jobs that have been charged for, and whose call failed after that."""
        self._occasional = Occasional()

    def decide(self, job: str, planned: Planned, tokens: int) -> tuple[str, str | None]:
        """The model's name, and the reason to skip the trial; None once it has its share of every limit."""
        model = planned.request.model or UNNAMED_MODEL
        if job not in self._admitted:
            if reason := self._refusal(job, model, planned, tokens):
                return model, reason
            self._admitted.add(job)
        label = self._label(job, model)
        self._admitted.remove(job)
        return label, None

    def _label(self, job: str, model: str) -> str:
        """Listed models keep their names. Without a list, those do that have a place."""
        allowed = self._config.models.allow
        if not is_label(model) or model == OTHER_MODEL or allowed:
            return model if model in allowed and is_label(model) else OTHER_MODEL
        if _ADDRESS.search(model):
            return OTHER_MODEL
        places, key = self._places, keyed_hash(self._secret, "model", model)
        places.refresh()
        if places.learn(Use(key, job, int(time.time()))) or places.is_due:
            places.save()
        if key in places.state.holders:
            return model
        if self._occasional.due("full"):
            log.warning(
                "The list of models is full, so some count as 'other'. Raise models.max or set models.allow.",
                max=self._config.models.max,
            )
        return OTHER_MODEL

    def _refusal(self, job: str, model: str, planned: Planned, tokens: int) -> str | None:
        request, sampling, budget = planned.request, self._config.sampling, self._config.budget
        prompt = keyed_hash(
            self._secret, "prompt", request.scope, request.upstream, model, request.prompt_identity()
        )
        quotas = {Quota(f"prompt:{prompt}", job, sampling.trials_per_prompt, self._longest): "prompt_limit"}
        if request.user is not None:
            quotas[Quota(f"user:{request.user}", job, sampling.trials_per_user_day, DAY)] = "user_limit"
        charges = {trial_charge(budget): "trial_budget", token_charge(budget, tokens): "token_budget"}
        refused = self._store.admit(list(quotas), [] if self._config.dry_run else list(charges))
        if isinstance(refused, Charge):
            return "too_costly" if refused.amount > refused.capacity > 0 else charges[refused]
        return None if refused is None else quotas[refused]

    def reserve(self, tokens: int) -> bool:
        return self._store.admit([], [token_charge(self._config.budget, tokens)]) is None

    def settle(self, tokens: int) -> None:
        self._store.settle(token_charge(self._config.budget, tokens))
