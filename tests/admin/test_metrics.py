"""The text of /metrics: kept between scrapes, yet never stale."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import big_ledger
from gateway.admin.metrics import CertificateText

MODEL = 'a "b" \\n\n{0} é'


def samples(text, name):
    families = text_string_to_metric_families(text)
    return [sample for family in families for sample in family.samples if sample.name == f"evengate_{name}"]


@pytest.mark.parametrize(
    ("accepted", "used"),
    [("gzip", "gzip"), ("br, GZIP;q=0.5", "gzip"), ("gzip; q=0.0, br", None), ("identity", None), ("", None)],
)
async def test_gzip_is_used_where_it_is_accepted(admin, accepted, used):
    response = await admin().get("/metrics", headers={"accept-encoding": accepted})
    assert (response.headers.get("content-encoding"), response.headers["vary"]) == (used, "Accept-Encoding")
    assert samples(response.text, "build_info")


async def test_kept_lines_follow_their_certificates_and_labels_stay_text(admin, tmp_path):
    big_ledger.write(tmp_path / "evengate.db", 30, [MODEL])
    client = admin()
    await client.monitor.refresh(None)
    trials = samples((await client.get("/metrics")).text, "certificate_trials")
    assert {sample.labels["model"] for sample in trials} == {MODEL}
    assert sum(s.value for s in trials if (s.labels["detector"], s.labels["window"]) == ("any", "30d")) == 30

    kept, (first, second, *_) = CertificateText(), client.monitor.report.certificates["30d"]
    texts = set()
    for now in (
        [first, second],
        [first | {"status": "violated"}, second],
        [second],
        [second | {"trials": 99}],
    ):
        assert kept.parts(now) == CertificateText().parts(now)
        texts.add(b"".join(kept.parts(now)))
    assert len(texts) == 4
