"""What a message holds, and the words of one about a finding."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import urlencode

from pydantic import BaseModel, field_validator

from gateway.reports.findings import GroupFinding
from gateway.reports.wording import series_name
from gateway.stats.series import key_of

Severity = Literal["critical", "warning", "info"]
_LOOK_ALIKES = str.maketrans("@<>*`~[]|\\", "＠‹›∗ˋ∼⟦⟧¦∖")
_LEARNED_WORDS = re.compile(r" \((?:more|less) often: .*\)$")


class Content(BaseModel):
    """What is said. Callers choose the names in it, so no chat finds a mention, markup or a link there."""

    kind: str
    severity: Severity
    title: str
    detail: str
    url: str
    finding: dict[str, Any] | None = None

    @field_validator("title", "detail")
    @classmethod
    def _inert(cls, text: str) -> str:
        words = "".join(char if char.isprintable() else " " for char in text).split()
        return " ".join(words).translate(_LOOK_ALIKES).replace("://", ": //")


class Message(Content):
    """One message. A retry has the same ``id``, and all about one matter have the same ``incident``."""

    id: str
    incident: str
    status: Literal["firing", "resolved", "test"]
    time: str

    def as_json(self) -> dict[str, Any]:
        """Adds ``text``, the field that most chats' webhooks show."""
        return {"version": 1, **self.model_dump(), "text": f"{self.title}\n{self.detail}\n{self.url}"}


def _without_learned_words(finding: GroupFinding) -> GroupFinding:
    """Drops the words that a finding about wording quotes from answers."""
    also = [_without_learned_words(other) for other in finding.also]
    return replace(finding, claim=_LEARNED_WORDS.sub("", finding.claim), also=also)


def _figures(finding: GroupFinding) -> dict[str, Any]:
    found = finding.certificate
    gap: Mapping[str, Any] = found["groups"][finding.group] if finding.group else found["excess"] or {}
    return {
        **key_of(found)._asdict(),
        "window": found["window"],
        "group": finding.group,
        "trials": gap.get("trials", found["trials"]),
        **{name: gap.get(name) for name in ("estimate", "lower", "upper")},
        "tolerance": found["tolerance"],
    }


def about_finding(finding: GroupFinding, kind: str, severity: Severity, pages: str) -> Content:
    """Says who is affected and by how much. ``pages`` is the address of the admin listener."""
    finding, found = _without_learned_words(finding), finding.certificate
    place = f"The series is {series_name(found)}, over the last {found['window']}."
    query = urlencode({**key_of(found)._asdict(), "window": found["window"]}, errors="replace")
    return Content(
        kind=kind,
        severity=severity,
        title=finding.headline,
        detail=" ".join(filter(None, [finding.detail, finding.besides, place])),
        url=f"{pages}/series?{query}",
        finding=_figures(finding),
    )
