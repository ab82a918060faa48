"""What one target has been told, and what it is still to be sent. It is plain data, and does no I/O."""

from pydantic import BaseModel

from gateway.ledger.records import fingerprint, from_iso, iso
from gateway.notify.conditions import FINDING, Condition, Level
from gateway.notify.messages import Content, Message
from gateway.notify.targets import SEND_SECONDS
from gateway.notify.watcher import Situation

FIRST_RETRY_SECONDS = 2
LONGEST_RETRY_SECONDS = 600
CLAIM_SECONDS = SEND_SECONDS + 10
GIVE_UP_SECONDS = 7 * 86400


class Incident(BaseModel):
    """A condition that a target has been told of."""

    id: str
    since: float
    level: Level
    groups: list[str] = []
    first: Content | None = None
    """What was said at its gravest level. None if that has resolved, and a lesser finding is left over."""
    ending: str = ""


def _news(incident: Incident, condition: Condition) -> list[str]:
    """Returns the groups that are found beside those told. One in their place is their mirror image."""
    if incident.first is None or condition.level.severity != incident.level.severity:
        return []
    if not set(incident.groups) - {""} <= condition.contents.keys():
        return []
    return [group for group in condition.contents if group and group not in incident.groups]


class Outbox(BaseModel):
    """The open incidents by their condition's key, and the messages that wait, with their back-off."""

    incidents: dict[str, Incident] = {}
    waiting: list[Message] = []
    failures: int = 0
    due: float = 0
    seq: int = 0
    """The ledger's last record when a message was queued. A replica that has read less changes nothing."""

    def update(self, situation: Situation, least: Level, now: float) -> None:
        """Queues what is news, of the conditions that reach the level ``least``."""
        if situation.seq is not None and situation.seq < self.seq:
            return
        before = len(self.waiting)
        for key, incident in list(self.incidents.items()):
            if situation.is_over(key, incident.level, incident.since):
                self._end(key, situation.present.get(key), now)
        for condition in situation.lasting:
            if condition.level >= least:
                self._tell(condition, now)
        if len(self.waiting) > before:
            self.seq = situation.seq or self.seq

    def _tell(self, condition: Condition, now: float) -> None:
        incident = self.incidents.get(condition.key)
        if incident is None or (incident.first is None and condition.level > incident.level):
            incident = Incident(id=fingerprint([condition.key, now]), since=now, level=condition.level)
            is_fresh = True
        else:
            is_fresh = condition.level is Level.CRITICAL and incident.level is not Level.CRITICAL
        if is_fresh:
            incident.groups, incident.first = [], next(iter(condition.contents.values()))
        for group in list(condition.contents) if is_fresh else _news(incident, condition):
            incident.groups.append(group)
            self._queue(incident, condition.contents[group], "firing", now, group)
        if condition.level >= incident.level:
            incident.level, incident.ending = condition.level, condition.ending
        self.incidents[condition.key] = incident

    def _end(self, key: str, left_over: Condition | None, now: float) -> None:
        incident = self.incidents.pop(key)
        if left_over is not None:
            # A long window shows a mended fault for weeks, and that is no new finding.
            self.incidents[key] = Incident(id=incident.id, since=now, level=left_over.level)
        if (first := incident.first) is None:
            return
        detail = (
            f"The message of {iso(int(incident.since * 1000))[:16].replace('T', ' ')} UTC no longer holds."
        )
        if key.startswith(FINDING):
            still = "The page still shows a finding." if left_over else "The page gives the series' status."
            detail = f"It was: {first.title} That it has ended is not a pass. {still}"
        said = first.model_dump() | {"title": incident.ending, "detail": detail}
        self._queue(incident, Content.model_validate(said), "resolved", now)

    def _queue(self, incident: Incident, content: Content, status: str, now: float, group: str = "") -> None:
        name = fingerprint([incident.id, status, content.severity, group])
        fields = {"id": name, "incident": incident.id, "status": status, "time": iso(int(now * 1000))}
        self.waiting.append(Message.model_validate(content.model_dump() | fields))

    def claim(self, now: float) -> Message | None:
        """Returns the next message if it is due. If its sender dies, it is due again later."""
        # A longer wait than any back-off comes from a clock that was ahead.
        if not self.waiting or 0 < self.due - now <= 2 * LONGEST_RETRY_SECONDS:
            return None
        self.due = now + CLAIM_SECONDS
        return self.waiting[0]

    def sent(self, message: Message) -> None:
        self.waiting = [one for one in self.waiting if one.id != message.id]
        self.failures, self.due = 0, 0

    def failed(self, message: Message, now: float) -> None:
        """Backs off, and lets other incidents go first, in case the target refuses this message alone."""
        self.due = now + min(LONGEST_RETRY_SECONDS, FIRST_RETRY_SECONDS * 2 ** min(self.failures, 20))
        self.failures += 1
        self.waiting.sort(key=lambda one: one.incident == message.incident)
        if now - from_iso(message.time) / 1000 > GIVE_UP_SECONDS:
            self.waiting = [one for one in self.waiting if one.id != message.id]
