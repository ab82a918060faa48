"""The form of one call, and how it changes when an upstream will not take it so."""

import copy
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from gateway.client import caches
from gateway.client.request import Request
from gateway.dialects import DIALECTS
from gateway.dialects.base import Dialect
from gateway.dialects.errors import Error
from gateway.dialects.protocol import Json, Reply

LEAST_LIMIT = 16
"""OpenAI's Responses takes no lower one."""


@dataclass(frozen=True, slots=True)
class Failure:
    """Why a call gave no answer. The ``code`` goes into the ledger."""

    code: str
    retry: bool = False
    maybe_billed: bool = False
    error: Error | None = None
    cut_off: bool = False
    """Whether an empty answer reached its limit before it began."""


Reader = Callable[[Json], Reply | Failure]
"""Reads a successful response in place of the dialect."""


@dataclass(slots=True)
class ServerTraits:
    """What the caller has learned about one model's server."""

    limit_place: int = 0
    refuses_bypass: bool = False
    ids: caches.ResponseIds = field(default_factory=caches.ResponseIds)


@dataclass(frozen=True, slots=True)
class Call:
    """A request in the form in which it is about to be sent."""

    request: Request
    body: Json
    trial: str
    limit: int
    limit_place: int
    """Which of the dialect's places takes the limit, if the body has none of its own."""
    key_headers: tuple[str, ...]
    """The key goes in the first. The others are left to try."""
    bypass: bool | None
    """Whether ``BYPASS_FIELDS`` are sent. False once they were refused."""
    read: Reader | None = None

    @property
    def dialect(self) -> Dialect:
        return DIALECTS[self.request.dialect]

    def sent(self) -> Json:
        """The body as it goes to the upstream."""
        body = copy.deepcopy(self.body)
        self.dialect.set_limit(body, self.limit, self.limit_place)
        return body | caches.BYPASS_FIELDS if self.bypass else body

    def adjusted(self, failure: Failure, can_bypass: bool) -> "Call | None":
        """The call in a form that may get past this failure. No form comes twice."""
        if failure.code == "cached" and can_bypass and self.bypass is None:
            return replace(self, bypass=True)
        if (error := failure.error) is None:
            return None
        if error.rejects_key or error.forbids:
            return replace(self, key_headers=self.key_headers[1:]) if self.key_headers[1:] else None
        if error.is_too_long:
            return self._shortened(error.room)
        if self.bypass and error.named(caches.BYPASS_FIELDS):
            return replace(self, bypass=False)
        # OpenAI's reasoning models refuse ``max_tokens``, and name the field that they want instead.
        others = self.dialect.limit_places[self.limit_place + 1 :]
        if error.named(str(place[-1]) for place in others) and not self.dialect.own_limits(self.body):
            return replace(self, limit_place=self.limit_place + 1)
        return None

    def _shortened(self, room: int | None) -> "Call | None":
        if room is not None and room < self.limit:
            return replace(self, limit=room) if room > 0 else None
        return replace(self, limit=max(LEAST_LIMIT, self.limit // 2)) if self.limit > LEAST_LIMIT else None
