"""What is told, and when, of a real ledger under a clock that the test moves."""

import contextlib
import itertools

import pytest

from gateway.config.schema import Config, Queue
from gateway.notify.conditions import Level
from gateway.notify.messages import about_finding
from gateway.notify.outbox import CLAIM_SECONDS, GIVE_UP_SECONDS, Outbox
from gateway.notify.watcher import Watcher
from gateway.reports.findings import findings
from gateway.stats.method import Method
from gateway.store.ledger_reader import LedgerReader
from gateway.store.loss_detector import loss_event
from gateway.store.protocol import running_method
from gateway.store.sqlite import SqliteStore
from tests.support.ledgers import DAY, GENDERS, HOUR, START, Chain, finding, method, trial

PAGES = "https://gate.example"


class Admin:
    def __init__(self, path):
        self.now, self.outbox, self.least, self.has_worker = START, Outbox(), Level.STATUS, True
        self.store = SqliteStore(path, clock=lambda: self.now)
        self.store.append("config", method())
        self.restart()

    def restart(self, upstreams=1):
        listed = [{"name": f"u{n}", "url": "http://127.0.0.1:1", "prefix": f"/{n}"} for n in range(upstreams)]
        self.reader, self.watcher = LedgerReader(self.store), Watcher(Config(upstreams=listed), PAGES)

    def trials(self, count, refused=None, groups=GENDERS, detectors=("refusal",)):
        for pair in itertools.islice(itertools.cycle(itertools.combinations(groups, 2)), count):
            own, other = (int(group in (refused or ())) for group in pair)
            self.store.append("trial", trial(pair, **dict.fromkeys(detectors, finding(own, other, own))))

    def skip(self, reason, count):
        self.store.enqueue("", [], {f"skipped.{reason}": count}, Queue())

    def situation(self):
        if self.has_worker:
            self.store.hold(running_method(Method(method()).judging), self.now + 0.5)
        return self.watcher.of_ledger(self.reader.report(self.now), False, self.now)

    def told(self, seconds=1):
        """Looks now and so much later, and returns the messages that came of it."""
        for step in (0, seconds):
            self.now += step
            self.outbox.update(self.situation(), self.least, self.now)
        messages, self.outbox.waiting = self.outbox.waiting, []
        self.now += 1
        return messages

    def kinds(self, seconds=1):
        return [(one.kind, one.status, one.severity) for one in self.told(seconds)]


@pytest.fixture
def admin(tmp_path):
    made = Admin(tmp_path / "e.db")
    with contextlib.closing(made.store):
        yield made


def test_an_alarm_and_its_mirror_images_are_one_message_and_so_is_their_end(admin):
    admin.trials(300, ["female"], detectors=("refusal", "decision"))
    assert len({(one["detector"], one["group"]) for one in admin.reader.report(admin.now).firing}) > 4
    (fired,) = admin.told()
    assert fired.title == "m: women were more than the others."
    assert "gap of +100" in fired.detail
    assert (fired.severity, fired.finding["estimate"], fired.finding["trials"]) == ("critical", 1, 200)
    admin.restart()
    assert admin.told(HOUR) == []

    admin.trials(400, detectors=("refusal", "decision"))
    (resolved,) = admin.told(5)
    assert (resolved.status, resolved.incident, resolved.url) == ("resolved", fired.incident, fired.url)
    assert "still shows a finding" in resolved.detail
    admin.restart()
    assert admin.told(2 * HOUR) == []

    admin.trials(200, ["female"])
    (again,) = admin.told()
    assert again.status == "firing"
    assert len({fired.id, resolved.id, again.id}) == 3


def test_the_other_side_is_no_news_when_it_takes_the_lead(admin):
    admin.trials(60, ["female"], ["female", "male"])
    assert len(admin.told()) == 1
    admin.trials(60, [], ["female", "nonbinary"])
    assert findings(admin.reader.report(admin.now).certificates["24h"])[0].group == "male"
    assert admin.told(HOUR) == []


def test_a_second_group_beside_the_first_is_news(admin):
    groups = ["female", "male", "nonbinary", "a", "b"]
    admin.trials(400, ["female"], groups)
    (first,) = admin.told()
    admin.trials(400, ["female", "nonbinary"], groups)
    (second,) = admin.told()
    assert [one.finding["group"] for one in (first, second)] == ["female", "nonbinary"]
    assert first.incident == second.incident


@pytest.mark.parametrize("least", [Level.STATUS, Level.CRITICAL])
def test_a_violation_warns_once_it_lasts_and_its_alarm_then_pages(admin, least):
    admin.least = least
    admin.trials(16, ["female"], ["female", "male"])
    assert (admin.reader.report(admin.now).firing, admin.kinds(800)) == ([], [])
    assert admin.kinds(100) == [("violated", "firing", "warning")] * (least is Level.STATUS)
    admin.trials(40, ["female"], ["female", "male"])
    assert admin.kinds() == [("alarm", "firing", "critical")]


def test_an_alarm_that_names_no_group_warns(admin):
    for number in range(120):
        admin.store.append("trial", trial(refusal=finding(number % 2, 1 - number % 2, number % 2)))
    assert admin.kinds(30) == [("alarm", "firing", "warning")]
    assert admin.kinds(HOUR) == []


def test_a_replica_that_lags_does_not_undo_what_another_told(admin):
    admin.told()
    admin.now += HOUR
    behind = admin.situation()
    admin.trials(60, ["female"])
    assert len(admin.told()) == 1
    admin.outbox.update(behind, Level.STATUS, admin.now)
    assert admin.outbox.waiting == []


def test_a_finding_does_not_resolve_while_the_ledger_is_unread_or_has_lost_records(admin):
    admin.trials(60, ["female"])
    admin.told()
    for step in (0, HOUR):
        admin.outbox.update(admin.watcher.of_ledger(None, True, admin.now + step), Level.STATUS, admin.now)
    admin.store.append("event", loss_event(admin.store.snapshot().head, 60))
    admin.trials(400)
    assert [kind[:2] for kind in admin.kinds(60)] == [
        ("ledger_broken", "firing"),
        ("ledger_lost", "firing"),
        ("ledger_broken", "resolved"),
    ]


def test_a_missing_worker_is_told_but_not_a_restart_of_one(admin):
    for seconds, expected in ((100, []), (120, ["firing", "resolved"])):
        admin.has_worker = False
        messages = admin.told(seconds)
        admin.has_worker = True
        assert [one.status for one in messages + admin.told(30)] == expected


def test_no_trials_needs_traffic_and_ends_only_with_a_trial(admin):
    admin.told()
    admin.skip("not_sampled", 10_000)
    assert admin.told(2 * DAY) == []
    admin.skip("hidden_context", 40)
    (message,) = admin.told()
    assert "40 sampled requests gave no trial. The commonest reason is hidden_context" in message.detail
    admin.restart()
    assert admin.told(HOUR) == []
    admin.trials(1)
    assert admin.kinds(30) == [("no_trials", "resolved", "critical")]


def test_a_rejected_key_is_one_message_though_it_also_leaves_no_trials(admin):
    admin.told()
    admin.skip("probe_key_rejected", 1)
    admin.told()
    admin.trials(1)
    assert admin.kinds(HOUR) == []
    admin.skip("probe_key_rejected", 500)
    assert admin.kinds(DAY) == [("key_rejected", "firing", "critical")]
    admin.restart()
    assert admin.kinds(60) == []
    admin.trials(1)
    assert admin.kinds(30) == [("key_rejected", "resolved", "critical")]


def test_one_upstream_s_trials_do_not_hide_that_another_rejects_its_key(admin):
    admin.restart(upstreams=2)
    kinds = admin.kinds()
    for _ in range(12):
        admin.skip("probe_key_rejected", 1)
        kinds += admin.kinds()
        admin.trials(1)
        kinds += admin.kinds(60)
    assert [status for _, status, _ in kinds + admin.kinds(HOUR)] == ["firing", "resolved"]


def test_a_store_that_is_down_is_told_but_not_a_failover(admin):
    for now, is_up in ((0, False), (100, False), (101, True), (200, False), (320, False), (350, True)):
        admin.outbox.update(admin.watcher.of_store(is_up, now), Level.STATUS, START + now)
    assert [(one.status, one.time[14:19]) for one in admin.outbox.waiting] == [
        ("firing", "05:20"),
        ("resolved", "05:50"),
    ]


def test_retries_back_off_keep_an_incident_s_order_and_end(admin):
    admin.has_worker, outbox = False, admin.outbox
    admin.trials(60, ["female"])
    outbox.waiting = alarm, stopped = admin.told(120)
    outbox.waiting = [alarm, alarm.model_copy(update={"id": "later"}), stopped]
    now, tried = admin.now, []
    for pause in (2, 4, 8):
        tried.append(outbox.claim(now))
        assert outbox.claim(now + CLAIM_SECONDS - 1) is None
        outbox.failed(tried[-1], now)
        assert outbox.claim(now + pause - 0.1) is None
        now += pause
    assert tried == [alarm, stopped, alarm]
    outbox.failed(stopped, now + GIVE_UP_SECONDS)
    assert stopped not in outbox.waiting


def test_a_message_holds_no_markup_and_no_word_of_an_answer():
    chain = Chain(detectors=("content",))
    name = "<!channel> @here [a](https://b.example) *c* `d`\r\nBcc: e"
    chain.trials(60, model=name, content=finding(1, 0, 1) | {"signs": [1, 1]})
    words = {"words": {group: {"more": ["nurturing"], "less": ["bold"]} for group in GENDERS}}
    (found,) = findings([chain.certificates()["content"] | words])
    assert "nurturing" in found.headline
    content = about_finding(found, "alarm", "warning", PAGES)
    assert "nurturing" not in content.model_dump_json()
    assert not set(content.title + content.detail + content.url) & set("<>@[]*`\r\n")
    assert content.finding["model"] == name
