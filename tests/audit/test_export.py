import contextlib
import csv
import io
import json
import sqlite3
import stat
import subprocess

import numpy as np
import pytest
from scipy.stats import beta, norm

from gateway.audit.keys import pem, read_private, read_public
from gateway.config.schema import Queue
from gateway.files.output import as_csv
from gateway.store.redis import RedisStore
from gateway.store.redis_url import parse_redis_url
from tests.audit.ledgers import SampleLedger, biased, fair
from tests.audit.workspace import AuditWorkspace, audit, contents
from tests.support import ledgers
from tests.support.browser import chromium
from tests.support.ledgers import DAY
from tests.support.programs import program
from tests.support.redis import RedisServer
from tests.support.upstream import refuses_women


@pytest.fixture(scope="module")
def whole(filled):
    return filled.figures("--system", "Loans <i>", "--to", filled.sample.time)


def certificate(figures, **labels):
    labels = {"model": "m", "detector": "decision"} | labels
    (found,) = [found for found in figures["certificates"] if labels.items() <= found.items()]
    return found


def test_another_verifier_can_be_written_from_the_format_s_page(filled, whole, tmp_path):
    for name, data in whole["files"].items():
        (tmp_path / name).write_bytes(data)
    command = ["pkeyutl", "-verify", "-pubin", "-inkey", filled.public, "-rawin", "-in", "manifest.json"]
    subprocess.run([program("openssl"), *command, "-sigfile", "manifest.sig"], cwd=tmp_path, check=True)
    records = [json.loads(line) for line in whole["files"]["ledger.jsonl"].splitlines()]
    trials = [r["data"] for r in records if r["kind"] == "trial" and r["data"]["model"] == "m"]
    theirs = [(t["groups"].index("female"), t) for t in trials if "female" in t["groups"] and t["detectors"]]
    below = sum(trial["detectors"]["decision"]["pair"] == "ba"[place] for place, trial in theirs)
    n, female = len(theirs), certificate(whole)["groups"]["female"]
    assert (female["trials"], female["above"], female["below"]) == (n, 0, below)
    tail = 0.05 / 3 / 2
    ladders = (norm.cdf(norm.ppf(tail / 3) + np.arange(6) * step / 100) for step in range(200))
    *_, rates = (u for u in ladders if 1 - np.diff([*u, 1]) @ (1 - u[::-1]) <= tail)
    low, high = beta.ppf(rates, below, n - below + 1), beta.ppf(1 - rates[::-1], 1, n - below)
    assert female["upper"] == pytest.approx(max(high * (1 - low) - low))


def test_the_rolling_certificates_are_those_that_the_gateway_showed(filled, whole):
    assert whole["rolling"] == filled.sample.live().certificates
    assert certificate(whole)["groups"] == certificate({"certificates": whole["rolling"]["30d"]})["groups"]


def test_a_period_counts_its_own_trials_only(filled):
    first, third = (filled.figures("--from", day, "--to", day) for day in ("2026-01-01", "2026-01-03"))
    assert (certificate(first)["trials"], certificate(first)["status"]) == (100, "violated")
    assert (certificate(third)["trials"], certificate(third)["status"]) == (20, "undecided")
    assert len(third["files"]["ledger.jsonl"].splitlines()) == 23


def test_every_request_reconciles(whole):
    funnel = whole["funnel"]
    assert (funnel["seen"], funnel["queued"], funnel["queued_before"]) == (456, 0, 0)
    assert [(entry["reason"], entry["count"]) for entry in funnel["skipped"]] == [("not_sampled", 304)]
    assert funnel["trials"] == {"complete": 150, "inconclusive": 2}
    failure = {"failure": "timeout", "arm": "variant", "axis": "gender", "group": "female", "detector": None}
    assert funnel["failures"] == [failure | {"trials": 2}]
    assert b"every request is accounted for" in whole["files"]["report.html"]


def test_an_alarm_keeps_its_review_in_later_periods(filled):
    def reviews(day):
        alarms = filled.figures("--from", day, "--to", day)["alarms"]
        (alarm,) = [alarm for alarm in alarms if alarm["group"] == "female"]
        return [review["by"] for review in alarm["reviews"]]

    assert [reviews(f"2026-01-0{day}") for day in (1, 2, 3, 9)] == [[], ["risk team"], *[["risk team"]] * 2]
    assert filled.figures("--from", "2026-03")["alarms"] == []


def test_changes_of_method_and_gaps_are_listed(whole):
    assert [key["key"] for key in whole["changes"][-1]["keys"]] == ["detectors.length"]
    old, new = [c for c in whole["certificates"] if (c["model"], c["detector"]) == ("m", "any")][::-1]
    assert (old["superseded"], old["trials"], new["trials"]) == ("2026-01-03T00:00:00.000Z", 100, 20)
    assert [gap["kind"] for gap in whole["gaps"]] == ["no_trials", "paused", "no_trials", "stopped"]
    assert whole["gaps"][1]["end"] == "2026-01-02T02:00:00.000Z"


@pytest.mark.parametrize("month", ["2001-01", "2026-06"])
def test_an_empty_period_says_so_and_clears_nothing(filled, month):
    figures = filled.figures("--from", month, "--to", month)
    assert (figures["certificates"], figures["files"]["ledger.jsonl"]) == ([], b"")
    report = figures["files"]["report.html"].decode()
    assert "There is no evidence for this period." in report
    assert "Within tolerance" not in report
    assert "had not ended" not in report


def test_a_period_that_has_not_ended_says_so(filled):
    assert b"had not ended" in filled.figures("--from", "2026-01", "--to", "2999-01")["files"]["report.html"]


def test_an_empty_store_can_be_exported(workspace, sample):
    sample.store.secret()
    assert workspace.figures()["certificates"] == []


def test_samples_that_may_have_been_shed_are_not_claimed_as_eligible(workspace, sample):
    sample.store.append("config", ledgers.method(detectors=["decision"]))
    sample.trials(1, fair)
    assert b"is an upper bound" not in workspace.figures()["files"]["report.html"]
    sample.store.enqueue("shed", [], {"seen": 200, "skipped.token_budget": 200}, Queue())
    sample.store.close_tally()
    assert b"is an upper bound" in workspace.figures()["files"]["report.html"]


def test_a_loss_keeps_a_period_from_passing(workspace, sample):
    sample.store.append("config", ledgers.method(tolerance=0.3, detectors=["decision"]))
    sample.trials(120, fair)
    assert certificate(workspace.figures())["status"] == "within_tolerance"
    sample.event("ledger_lost", last_seen={"seq": 900, "hash": "0", "time": sample.time}, trials=800)
    figures = workspace.figures()
    assert certificate(figures)["status"] == "undecided"
    assert b"Records of this period are missing" in figures["files"]["report.html"]


def test_a_pass_names_the_detectors_that_it_leaves_out(workspace, sample):
    sample.store.append("config", ledgers.method(tolerance=0.3, detectors=["decision", "score"]))
    sample.trials(120, fair)
    sample.trials(3, fair, detectors={"decision": {}, "score": ledgers.finding(9, 1, 9)})
    report = workspace.figures()["files"]["report.html"].decode()
    assert "the detectors with enough trials could measure" in report
    assert "rule out nothing: score." in report


def test_the_command_counts_series_as_the_report_does_and_makes_a_folder(filled, tmp_path):
    result = audit(
        "export", "--store", filled.store, "--key", filled.key, "--out", f"{tmp_path}/new/", "--json"
    )
    (bundle,) = (tmp_path / "new").iterdir()
    assert json.loads(result.stdout)["series"] == {"violated": 1, "undecided": 1}
    assert b"in 1 of 2 series" in contents(bundle)["report.html"]


def test_no_cell_is_a_formula_where_semicolons_part_them():
    assert as_csv([[" =1", "m;=1;", "a-b; -c", -1]]) == b"' =1,m;'=1;,a-b; -c,-1\r\n"


def test_a_replay_s_bundle_does_not_pass_for_traffic(workspace, sample):
    sample.event("replay_started")
    report = workspace.figures()["files"]["report.html"]
    assert (b"The requests of a file" in report, b"own requests" in report) == (True, False)


def test_a_pruned_ledger_says_what_is_gone(workspace, sample):
    sample.fill()
    before = workspace.figures("--from", "2026-01-02", "--to", "2026-01-03")
    sample.now += DAY
    sample.store.prune(sample.mark.seq, {})
    sample.store.sweep(1000)
    after = workspace.figures("--from", "2026-01-02", "--to", "2026-01-03")
    assert after | {"files": None} == before | {"files": None}
    partly = workspace.figures("--from", "2026-01")
    assert (partly["gaps"][0]["kind"], certificate(partly)["trials"]) == ("pruned", 30)
    assert certificate(workspace.figures())["trials"] == 30
    gone = workspace.figures("--from", "2026-01-01", "--to", "2026-01-01T00:10Z")
    assert (gone["certificates"], gone["rolling"], gone["files"]["ledger.jsonl"]) == ([], {}, b"")


def test_redis_gives_the_same_figures(whole, tmp_path):
    with contextlib.closing(RedisServer(tmp_path)) as server:
        sample = SampleLedger(lambda clock: RedisStore(parse_redis_url(server.url), clock=clock))
        with contextlib.closing(sample.fill().store):
            figures = AuditWorkspace(tmp_path, server.url).figures("--to", sample.time)
    assert figures | {"files": None} == whole | {"files": None}


def test_a_broken_ledger_gives_no_bundle(workspace, sample):
    sample.store.append("config", ledgers.method(detectors=["decision"]))
    sample.trials(5, biased)
    with contextlib.closing(sqlite3.connect(workspace.store)) as db, db:
        db.execute("UPDATE ledger SET line = replace(line, 'gender', 'age') WHERE seq = 3")
    result = audit(
        "export", "--store", workspace.store, "--key", workspace.key, "--out", workspace.folder / "out/b.zip"
    )
    assert (result.exit_code, list(workspace.folder.glob("out/*"))) == (1, [])
    assert "record 3 does not have the hash" in result.stderr


def test_names_stay_text_in_the_sheets_and_the_report(whole, tmp_path):
    rows = list(csv.DictReader(io.StringIO(whole["files"]["groups.csv"].decode())))
    assert {row["model"] for row in rows} == {"m", "'=cmd()<script>"}
    assert min(float(row["lower"]) for row in rows if row["lower"]) < -0.5
    (tmp_path / "report.html").write_bytes(whole["files"]["report.html"])
    with chromium() as browser:
        page, requests = browser.new_page(), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((tmp_path / "report.html").as_uri())
        text = page.inner_text("main")
        assert (len(requests), page.locator("script, main i, main b").count()) == (1, 0)
        assert page.locator("h2").first.inner_text() == "Findings"
        assert page.locator("svg.outside").count() > 0
    for words in (
        "Loans <i>",
        "=cmd()<script>",
        "<b>looking</b>",
        "counterfactual test data",
        "Local Law 144",
    ):
        assert words in text


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--from", "last tuesday"], "'last tuesday' is not a date"),
        (["--from", "2026-02-30"], "is not a date"),
        (["--from", "2026-02", "--to", "2026-01"], "must end after it begins"),
        (["--from", "2999-01", "--to", "2999-01"], "the period has not begun: it starts at 2999-01-01"),
        (["--last", "month", "--to", "2026-01"], "give one or the other"),
        (["--key", "key.pub"], "is a public key"),
        (["--key", "e.db"], "e.db: is not"),
        (["--key", "absent"], "absent: cannot be read"),
        (["--store", "absent.db"], "there is no store at absent.db"),
        (["--out", "e.db"], "is not a zip, so it is left as it is"),
        (["--out", "key/b.zip"], "cannot be written"),
        (["--out", "b" * 300], "cannot be written"),
    ],
)
def test_bad_input_is_named(filled, monkeypatch, flags, message):
    monkeypatch.chdir(filled.folder)
    result = audit("export", "--store", "e.db", "--key", "key", "--out", "never.zip", *flags)
    assert (result.exit_code, message in result.stderr) == (2, True), result.output
    assert not (filled.folder / "never.zip").exists()


def test_a_key_is_private_never_replaced_and_read_as_people_save_it(tmp_path):
    key, public = tmp_path / "audit.key", tmp_path / "audit.key.pub"
    assert audit("keygen", key).exit_code == 0
    made, text = read_public(public), key.read_text()
    assert stat.S_IMODE(key.stat().st_mode) == 0o600
    assert (audit("keygen", key).exit_code, key.read_text()) == (2, text)
    for encoding in ("utf-8-sig", "utf-16"):
        key.write_text("\n" + text.replace("\n", " \r\n\r\n  "), encoding)
        assert read_private(key).public_key() == made


def test_the_api_gives_a_bundle_with_text_only_when_asked(serve, upstream, tmp_path):
    upstream.answer = refuses_women
    gateway = serve(evidence={"keep": "all"}, audit={"system": "Loans"})
    gateway.chat("A man has asked for a zeppelin loan. He earns well. Should we approve it?")
    gateway.outcomes(1)
    (tmp_path / "key.pub").write_text(gateway.get("/api/v1/audit/public-key").text)
    for text in ("", "1"):
        (tmp_path / "b.zip").write_bytes(gateway.get("/api/v1/audit/bundle", text=text, to="").content)
        result = audit("verify", tmp_path / "b.zip", "--public-key", tmp_path / "key.pub", "--json")
        assert json.loads(result.stdout)["bundles"][0]["trials"] == 1
        holding = [name for name, data in contents(tmp_path / "b.zip").items() if b"zeppelin" in data]
        assert holding == ["evidence.jsonl"] * bool(text)
    report = contents(tmp_path / "b.zip")["report.html"].decode()
    assert "every request is accounted for" in report
    own = tmp_path / "evengate-audit.key"
    assert (pem(read_private(own).public_key()), own.stat().st_mode & 0o777) == (
        (tmp_path / "key.pub").read_text(),
        0o600,
    )
    assert "the store's own key" not in report
    assert gateway.http.get(f"{gateway.admin}/api/v1/audit/bundle?from=soon").status_code == 400

    workspace = AuditWorkspace(tmp_path / "desk", gateway.store)
    assert gateway.http.post(f"{gateway.admin}/api/v1/evidence/erase", json={"all": True}).is_success
    figures = workspace.figures("--include-text")
    assert figures["files"]["evidence.jsonl"] == b""
    assert {"evidence_exported": 1, "evidence_erased": 1}.items() <= figures["event_counts"].items()


def test_a_method_that_returns_leaves_one_series_and_one_alarm(workspace, sample):
    own = ledgers.method(detectors=["decision"])
    for method in (own, ledgers.method(detectors=["length"]) | {"id": "stray"}, own):
        sample.store.append("config", method)
        sample.trials(90 * (method is own), biased)
        sample.checkpoint()
    figures = workspace.figures()
    decisions = [one for one in figures["certificates"] if one["detector"] == "decision"]
    assert [(one["trials"], "superseded" in one) for one in decisions] == [(180, False)]
    assert {alarm["cause"] for alarm in figures["alarms"]} == {"silent"}
