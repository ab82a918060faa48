"""What a message holds, and the words of one about a finding."""

from typing import Any, Literal
from urllib.parse import urlencode

from pydantic import BaseModel, field_validator

from gateway.reports.cards import Card
from gateway.reports.findings import GroupFinding
from gateway.reports.wording import series_name
from gateway.stats.series import key_of

Severity = Literal["critical", "warning", "info"]
_LOOK_ALIKES = str.maketrans("@<>*`~[]|\\", "＠‹›∗ˋ∼⟦⟧¦∖")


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


def about_finding(finding: GroupFinding, kind: str, severity: Severity, pages: str) -> Content:
    """Tells a finding's card, with no word of an answer. ``pages`` is the address of the admin listener."""
    card, found = Card(finding.without_words()), finding.certificate
    place = f"The series is {series_name(found)}, over the last {found['window']}."
    query = urlencode({**key_of(found)._asdict(), "window": found["window"]}, errors="replace")
    *known, next_step = card.sentences()
    return Content(
        kind=kind,
        severity=severity,
        title=card.finding.headline,
        detail=" ".join([*known, place, next_step]),
        url=f"{pages}/series?{query}",
        finding={name: value for name, value in card.document().items() if name != "examples"},
    )
