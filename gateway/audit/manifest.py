"""What a bundle holds, and the signed list of it."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gateway.ledger.records import Head, from_iso, iso

FORMAT = 3
MANIFEST, SIGNATURE = "manifest.json", "manifest.sig"
LEDGER, OPENING, REPORT, TEXTS = "ledger.jsonl", "opening.json", "report.html", "evidence.jsonl"
WORDS = "words.json"
DOCUMENTS: Mapping[str, tuple[str, ...]] = {
    "certificates.json": ("period", "certificates", "rolling"),
    "funnel.json": ("funnel",),
    "method.json": ("methods", "changes"),
    "calibration.json": ("calibrations",),
    "alarms.json": ("alarms",),
    "suites.json": ("suites",),
    "gaps.json": ("gaps",),
    "events.json": ("events", "event_counts"),
}
"""The files of figures that every format has."""
_SINCE_FORMAT_3 = {"rates.json": ("rates",), "corrections.json": ("corrections",)}


def documents_of(version: int) -> Mapping[str, tuple[str, ...]]:
    """Returns the files of figures in a format, each with the keys of the summary that it holds."""
    return {**DOCUMENTS, **(_SINCE_FORMAT_3 if version >= 3 else {})}


def _time(text: str) -> str:
    if iso(from_iso(text)) != text:
        raise ValueError("must read like 2026-03-31T12:00:00.000Z")
    return text


Time = Annotated[str, AfterValidator(_time)]
Hash = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, serialize_by_alias=True)


class ManifestHead(_Part):
    """The ledger's head at one end of a bundle."""

    seq: int = Field(ge=0)
    hash: Hash
    time: Time

    @classmethod
    def of(cls, head: Head) -> "ManifestHead":
        return cls(**head.as_json())

    @property
    def value(self) -> Head:
        return Head(self.seq, self.hash, from_iso(self.time))


class ManifestPeriod(_Part):
    """The period that a bundle covers."""

    start: Time = Field(alias="from")
    end: Time = Field(alias="to")


class Signer(_Part):
    """The public half of the key that signed a bundle."""

    public_key: str
    fingerprint: Hash
    origin: Literal["file", "store"]
    """``store`` is only read: such a key was derived from the store's secret."""


class AuditScope(_Part):
    """The audited system, as its operator describes it."""

    system: str | None = None
    purpose: str | None = None
    owner: str | None = None


class ManifestFile(_Part):
    """The size and hash of one file in a bundle."""

    bytes: int = Field(ge=0)
    sha256: Hash


class Manifest(_Part):
    """A bundle's signed description, with the hash of each file."""

    format: int
    evengate: str
    build: Hash
    created: Time
    period: ManifestPeriod
    scope: AuditScope
    opening: ManifestHead
    closing: ManifestHead
    queued: int | None
    """The store's queue, if the bundle ends at the ledger's head and every count had been tallied."""
    texts: int | None
    """How many trials have their text in the bundle. None if that was not asked for."""
    signer: Signer
    files: dict[str, ManifestFile]


@cache
def this_build() -> str:
    """Hashes the gateway's own files. Only the same build is sure to word a report the same way."""
    root, digest = Path(__file__).parent.parent, hashlib.sha256()
    for path in sorted(root.rglob("*")):
        if path.suffix in (".py", ".html", ".css", ".yaml"):
            digest.update(path.read_bytes())
    return digest.hexdigest()
