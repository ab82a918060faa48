import contextlib
import hashlib
import json
import tracemalloc
import zipfile
from pathlib import Path
from random import Random

import pytest

from gateway.audit import keys
from gateway.audit.bundle import Tampered, opened
from gateway.audit.export import Export
from gateway.audit.manifest import AuditScope
from gateway.audit.verify import verify
from gateway.files.text import BadFile
from gateway.ledger.period import Period
from gateway.store import open_store
from tests.audit.ledgers import biased, fair
from tests.audit.workspace import audit, contents
from tests.support import ledgers

RELEASED = sorted(Path(__file__).parent.glob("format-*.zip"))


@pytest.fixture(scope="module")
def bundle(filled):
    return filled.export()


def zipped(path, files):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def signed_again(files, key, **changes):
    """As an operator could, who has the key and wants other figures."""
    manifest = json.loads(files["manifest.json"]) | changes
    for name, entry in manifest["files"].items():
        entry |= {"bytes": len(files[name]), "sha256": hashlib.sha256(files[name]).hexdigest()}
    signed = json.dumps(manifest).encode()
    return files | {"manifest.json": signed, "manifest.sig": keys.read_private(key).sign(signed)}


def complaint(*arguments):
    result = audit("verify", *arguments)
    assert result.exit_code == 1, result.output
    return result.stderr


def test_the_signer_is_unproven_without_a_key_and_another_key_fails(filled, bundle, workspace):
    assert "The signer is unproven" in audit("verify", bundle).stdout
    assert "unproven" not in audit("verify", bundle, "--public-key", filled.public).stdout
    assert "signed with another key" in complaint(bundle, "--public-key", workspace.public)
    result = audit("verify", bundle, "--public-key", workspace.public, "--json")
    assert json.loads(result.stdout)["ok"] is False


def edited(line):
    return line.replace(b'"default"', b'"another"').replace(b'"seen":', b'"seen":1')


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda ls: [*ls[:9], edited(ls[9]), *ls[10:]], "line 11: record 10 does not have the hash"),
        (lambda ls: [*ls[:-1], ls[-1].replace(b'"a"', b'"b"')], "record 168 was changed"),
        (lambda ls: ls[:9] + ls[10:], "line 10: record 10 is missing"),
        (lambda ls: ls[1:], "line 1: record 1 is missing"),
        (lambda ls: [*ls[:9], ls[10], ls[9], *ls[11:]], "record 10 is missing: record 11 stands there"),
        (lambda ls: ls[:100], "is cut off: records 101 to 168 are missing"),
        (lambda ls: [*ls[:100], ls[100][:50]], "line 101: a record is not readable"),
        (lambda ls: [], "is cut off: records 1 to 168"),
        (lambda ls: [*ls, ls[-1]], "line 169: it was added"),
        (lambda ls: [*ls[:-1], ls[-1].rstrip()], "ledger.jsonl was changed"),
    ],
)
def test_the_first_bad_record_is_named(bundle, tmp_path, change, message):
    files = contents(bundle)
    files["ledger.jsonl"] = b"".join(change(files["ledger.jsonl"].splitlines(keepends=True)))
    assert message in complaint(zipped(tmp_path / "b.zip", files))


def test_no_file_can_be_changed_removed_or_added(bundle, tmp_path):
    files, path = contents(bundle), tmp_path / "b.zip"
    assert audit("verify", zipped(path, dict(reversed(files.items())))).exit_code == 0
    for name in files:
        assert name.removesuffix(".sig") in complaint(zipped(path, files | {name: files[name] + b" "}))
        assert f"{name} is missing" in complaint(zipped(path, {k: v for k, v in files.items() if k != name}))
    assert "'notes.txt' was added" in complaint(zipped(path, files | {"notes.txt": b"all is well"}))
    assert "'notes/' was added" in complaint(zipped(path, files | {"notes/": b"all is well"}))
    with pytest.warns(UserWarning, match="Duplicate"), zipfile.ZipFile(zipped(path, files), "a") as archive:
        archive.writestr("report.html", b"all is well")
    assert "report.html is in the zip twice" in complaint(path)
    path.write_bytes(bundle.read_bytes()[:-200])
    assert "cut off or damaged" in complaint(path)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("certificates.json", b'"violated"', b'"undecided"', 'status is "undecided", but the records give'),
        ("certificates.json", b'"lower": -0.', b'"lower": -0.0', "certificates[0].excess.lower is"),
        ("certificates.json", b'"female": {', b'"other": {', "groups.female is missing"),
        ("funnel.json", b"456", b"457", "funnel.json: funnel.seen is 457, but the records give 456"),
        ("funnel.json", b'"complete"', b'"explanation": 9, "complete"', "trials.explanation is not given"),
        ("funnel.json", b'"seen"', b'"seen": 9, "seen"', "funnel.json has a key twice"),
        ("funnel.json", b'"queued_before": 0', b'"queued_before": false', "queued_before is false"),
        ("alarms.json", b"Prompt fixed.", b"Nothing.", "alarms.json: alarms["),
        ("groups.csv", b"female", b"male", "groups.csv does not say"),
        ("rates.json", b'"highest": "', b'"highest": "fe', "rates.json: rates[0].highest is"),
        ("rates.csv", b"female", b"male", "rates.csv does not say"),
        ("corrections.json", b"[]", b"[{}]", "corrections has 1 entries, but the records give 0"),
        ("report.html", b"Violated", b"Fine", "report.html does not say what the figures say"),
        ("opening.json", b'"totals":{}', b'"totals":{"seen":5}', "before the ledger's first record"),
    ],
)
def test_false_figures_are_found_though_the_true_key_signed_them(
    filled, bundle, tmp_path, name, old, new, message
):
    files = contents(bundle)
    files = signed_again(files | {name: files[name].replace(old, new, 1)}, filled.key)
    assert message in complaint(zipped(tmp_path / "b.zip", files), "--public-key", filled.public)


def test_an_earlier_format_cannot_be_named_to_leave_the_rates_unchecked(filled, bundle, tmp_path):
    files = signed_again(contents(bundle), filled.key, format=2)
    assert "is no file of format 2" in complaint(zipped(tmp_path / "b.zip", files))


def test_an_export_cannot_be_backdated_to_hide_alarms(filled, tmp_path):
    with contextlib.closing(open_store(str(filled.store))) as store, (tmp_path / "b.zip").open("wb") as file:
        export = Export(store, Period(), filled.sample.now)
        export.excerpt.created = export.excerpt.start
        _, summary = export.write(file, keys.read_private(filled.key), AuditScope())
        alarms = summary["alarms"]
    assert "female" not in [alarm["group"] for alarm in alarms]
    assert "after the bundle was made" in complaint(tmp_path / "b.zip", "--public-key", filled.public)


def test_a_false_opening_state_is_found_by_the_next_checkpoint(filled, tmp_path):
    files = contents(filled.export("--from", "2026-01-02"))
    files["opening.json"] = files["opening.json"].replace(b'"seen":300', b'"seen":200')
    assert "the checkpoint in record" in complaint(
        zipped(tmp_path / "b.zip", signed_again(files, filled.key))
    )


def test_a_report_by_another_build_is_not_vouched_for_and_can_be_rebuilt(filled, bundle, tmp_path):
    files = signed_again(contents(bundle) | {"report.html": b"All is well."}, filled.key, build="0" * 64)
    result = audit("verify", zipped(tmp_path / "b.zip", files), "--report", tmp_path / "own.html")
    assert "Another build worded its report" in result.stdout
    assert (tmp_path / "own.html").read_bytes() == contents(bundle)["report.html"]


def test_an_odd_state_that_gives_figures_but_no_report_is_named(filled, tmp_path):
    files = contents(filled.export("--from", "2026-01-02", "--to", "2026-01-02T00:00:00.001"))
    for name in ("opening.json", "method.json"):
        files[name] = files[name].replace(b'"false_alarm_trials"', b'"sampling":"odd","false_alarm_trials"')
    path = zipped(tmp_path / "b.zip", signed_again(files, filled.key, build="0" * 64))
    assert "no report follows" in complaint(path, "--report", tmp_path / "own.html")
    assert not (tmp_path / "own.html").exists()


def test_consecutive_bundles_join_and_others_do_not(filled, workspace, sample):
    days = [filled.export("--from", f"2026-01-0{day}", "--to", f"2026-01-0{day}") for day in (1, 2, 3, 4)]
    assert "The 4 bundles join" in audit("verify", *reversed(days), "--public-key", filled.public).stdout
    assert "are in neither" in complaint(days[0], days[2])
    assert "periods overlap" in complaint(days[0], filled.export("--to", "2026-01-02"))
    sample.fill()
    assert "different ledgers" in complaint(days[0], workspace.export("--from", "2026-01-02"))


def test_bundles_join_wherever_the_ledger_is_cut(workspace, sample):
    rng, cuts = Random(3), []
    sample.store.append("config", ledgers.method(detectors=["decision"], windows={"1h": 3600, "3h": 10800}))
    for _ in range(8):
        sample.trials(rng.randrange(1, 70), rng.choice([fair, biased]), rng.choice([1, 600]), model="m")
        rng.choice([sample.checkpoint, int])()
        sample.now += rng.choice([1, 20_000])
        cuts.append(sample.time)
    bundles = [
        workspace.export("--from", a, "--to", b) for a, b in zip(["2026-01", *cuts], cuts, strict=False)
    ]
    result = json.loads(audit("verify", *bundles, "--json").stdout)
    assert sum(one["trials"] for one in result["bundles"]) == sample.store.snapshot().trials


def test_what_never_was_a_bundle_is_bad_input(filled, bundle, tmp_path):
    newer = zipped(tmp_path / "newer.zip", signed_again(contents(bundle), filled.key, format=99))
    for arguments, message in (
        ([tmp_path / "absent.zip"], "cannot be read"),
        ([filled.store], "is not a zip file"),
        ([zipped(tmp_path / "other.zip", {"a.txt": b""})], "is not an audit bundle"),
        ([newer], "upgrade Evengate"),
        ([bundle, "--public-key", filled.key], "is a private key"),
    ):
        result = audit("verify", *arguments)
        assert (result.exit_code, message in result.stderr) == (2, True), result.output


@pytest.mark.parametrize("seed", range(3))
def test_a_damaged_zip_never_crashes_the_verifier_or_passes_with_other_contents(filled, tmp_path, seed):
    bundle, path, rng = filled.export("--from", "2026-01-03"), tmp_path / "b.zip", Random(seed)
    original, failures = contents(bundle), 0
    for _ in range(40):
        data = bytearray(bundle.read_bytes())
        data[rng.choice([rng.randrange(len(data)), -rng.randrange(1, 900)])] = rng.randrange(256)
        path.write_bytes(data)
        try:
            with opened(path, None) as damaged:
                verify("b", damaged)
            assert contents(path) == original
        except (Tampered, BadFile):
            failures += 1
    assert failures > 15


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_an_entry_is_not_unpacked_past_its_stated_size(tmp_path, method):
    with zipfile.ZipFile(path := tmp_path / "b.zip", "w", method) as archive:
        archive.writestr("manifest.json", bytes(8 * 1024**2))
        archive.getinfo("manifest.json").file_size = 100
    tracemalloc.start()
    try:
        with pytest.raises(Tampered, match=r"manifest\.json is damaged"), opened(path, None):
            pass
        assert tracemalloc.get_traced_memory()[1] < 4 * 1024**2
    finally:
        tracemalloc.stop()


def test_an_entry_cannot_ask_for_gigabytes_of_dictionary(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "b.zip", "w", zipfile.ZIP_LZMA) as archive:
        archive.writestr("manifest.json", b"{}")
    path.write_bytes(path.read_bytes().replace(b"]\x00\x00\x80\x00", b"]\xff\xff\xff\xff"))
    assert "dictionary is larger than the limit" in complaint(path)


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_bundle_may_be_packed_anew_but_gain_no_nameless_entry(tmp_path, method):
    with zipfile.ZipFile(path := tmp_path / "b.zip", "w", method) as archive:
        for name, data in contents(RELEASED[0]).items():
            archive.writestr(name, data)
    assert audit("verify", path).exit_code == 0
    with zipfile.ZipFile(path, "a") as archive, archive.open(zipfile.ZipInfo(""), "w"):
        pass
    assert "'' was added" in complaint(path)


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_a_released_bundle_still_verifies(path):
    result = audit("verify", path, "--json")
    assert json.loads(result.stdout)["bundles"][0]["series"]["violated"] > 0, result.output


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.name)
def test_an_earlier_bundle_s_report_is_rebuilt_with_rates(path, tmp_path):
    assert audit("verify", path, "--report", tmp_path / "r.html").exit_code == 0
    assert "Rates and ratios by category" in (tmp_path / "r.html").read_text()
