"""Audit bundles: damaged as zips, and rewritten by someone who has the signing key."""

import hashlib
import io
import json
import math
import re
import zipfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from benchmarks.fuzz.harness import ROOT, Target
from benchmarks.fuzz.mutation import damaged, dumped, mutated_tree
from gateway.audit import keys
from gateway.audit.bundle import Tampered, opened
from gateway.audit.manifest import DOCUMENTS, LEDGER, MANIFEST, OPENING, SIGNATURE
from gateway.audit.sheets import sheets
from gateway.audit.verify import Verified, _Replay, rebuilt_report, verify
from gateway.cli.audit import _described, _facts
from gateway.files.text import BadFile

METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
Files = dict[str, bytes]


def _contents(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@cache
def _released() -> Files:
    return _contents(ROOT / "tests/audit/format-1.zip")


def _zipped(files: Files, method: int = zipfile.ZIP_STORED) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return out.getvalue()


@cache
def _packed(method: int) -> bytes:
    return _zipped(_released(), method)


def _verified(data: bytes, folder: Path) -> Verified | None:
    """All that ``audit verify --report`` does."""
    (path := folder / "bundle.zip").write_bytes(data)
    try:
        with opened(path, None) as bundle:
            done = verify("bundle", bundle)
        rebuilt_report(done)
    except (Tampered, BadFile):
        return None
    _described(_facts(done.name, done.manifest, done.summary))
    return done


def make_zip(rng: Random) -> Any:
    data = _packed(rng.choice(METHODS))
    if rng.random() < 0.2:
        return damaged(rng, data).decode("latin-1")
    headers = [found.start() for found in re.finditer(rb"PK(?:\x01\x02|\x03\x04|\x05\x06)", data)]
    for _ in range(rng.choice((1, 1, 2, 4))):
        at = rng.choice(headers) + rng.randrange(60)
        new = rng.choice((rng.randbytes(1), b"\x00", b"\x08", b"\x0c", b"\x0e", b"\xff" * 4, b"\x00" * 4))
        data = data[:at] + new + data[at + len(new) :]
    return data.decode("latin-1")


def check_zip(case: Any, folder: Path) -> bool:
    if (done := _verified(case.encode("latin-1"), folder)) is not None:
        assert _contents(folder / "bundle.zip") == _released(), "it passes with other contents"
    return done is not None


def make_bundle(rng: Random) -> Any:
    """A file's new text; for the ledger, that of one record, whose later records are then chained anew."""
    name = rng.choice([MANIFEST, OPENING, OPENING, LEDGER, LEDGER, LEDGER, rng.choice(list(DOCUMENTS))])
    name = rng.choice([name, name, name, "certificates.json", "funnel.json"])
    text, number = _released()[name], None
    if name == MANIFEST:
        return {"name": name, "text": dumped(mutated_tree(rng, _manifest(_released()))), "line": None}
    if name == LEDGER:
        records = [json.loads(line) for line in text.splitlines()]
        kind = rng.choice(sorted({record["kind"] for record in records}))
        number = rng.choice([index for index, record in enumerate(records) if record["kind"] == kind])
        text = text.splitlines()[number]
    return {
        "name": name,
        "text": dumped(mutated_tree(rng, json.loads(text), ["explanation"])),
        "line": number,
    }


@cache
def _key() -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(bytes(32))


def _manifest(files: Files) -> Any:
    manifest = json.loads(files[MANIFEST])
    manifest["signer"] |= {
        "public_key": keys.pem(_key().public_key()),
        "fingerprint": keys.fingerprint(_key().public_key()),
    }
    for name, entry in manifest["files"].items():
        entry |= {"bytes": len(files[name]), "sha256": hashlib.sha256(files[name]).hexdigest()}
    if lines := files[LEDGER].splitlines():
        manifest["closing"]["hash"] = hashlib.sha256(lines[-1]).hexdigest()
    return manifest


def _chained(number: int, text: bytes) -> bytes:
    """The ledger with this record, and with every later mention of a hash brought up to date."""
    lines, renamed = [], dict[bytes, bytes]()
    for index, old in enumerate(_released()[LEDGER].splitlines()):
        new = text if index == number else re.sub(rb"[0-9a-f]{64}", lambda m: renamed.get(m[0], m[0]), old)
        renamed[hashlib.sha256(old).hexdigest().encode()] = hashlib.sha256(new).hexdigest().encode()
        lines.append(new + b"\n")
    return b"".join(lines)


def _alike(one: Any, other: Any, key: str = "") -> bool:
    """But for the last digits of a float, and the wording of an explanation."""
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_alike(one[name], other[name], name) for name in one)
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_alike, one, other))
    if {type(one), type(other)} <= {int, float}:
        return math.isclose(one, other, abs_tol=1e-8)
    return type(one) is type(other) and (one == other or key == "explanation")


def _signed(files: Files, manifest: bytes | None = None) -> bytes:
    manifest = manifest or json.dumps(_manifest(files)).encode()
    return _zipped(files | {MANIFEST: manifest, SIGNATURE: _key().sign(manifest)})


def _refigured(files: Files, folder: Path) -> Files:
    """With the figures that its records give, if they give any, so that odd records reach the report."""
    (path := folder / "draft.zip").write_bytes(_signed(files))
    # Whatever goes wrong here goes wrong again in the verifier, where it counts.
    with suppress(Exception), opened(path, None) as bundle:
        summary = json.loads(json.dumps(_Replay(bundle).run(lambda _count: None)))
        documents = {name: {key: summary[key] for key in held} for name, held in DOCUMENTS.items()}
        files = files | {name: json.dumps(document).encode() for name, document in documents.items()}
        return files | sheets(documents["certificates.json"])
    return files


def check_bundle(case: Any, folder: Path) -> bool:
    name, text = case["name"], case["text"].encode()
    files = _released() | {name: _chained(case["line"], text) if name == LEDGER else text}
    if name in (OPENING, LEDGER):
        files = _refigured(files, folder)
    done = _verified(_signed(files, text if name == MANIFEST else None), folder)
    if done is not None and name in DOCUMENTS:
        assert _alike(json.loads(text), json.loads(_released()[name])), "it passes with changed figures"
    return done is not None


TARGETS = {"zips": Target(make_zip, check_zip), "bundles": Target(make_bundle, check_bundle)}
