"""An export in a process of its own, so that a long one holds up no scrape. The bundle goes to stdout."""

import contextlib
import os
import pickle
import sys
import time
from dataclasses import dataclass

from gateway.audit.export import Export
from gateway.audit.settings import configured_scope, signing_key
from gateway.config.loading import Loaded
from gateway.config.problems import ConfigError
from gateway.evidence.store import EvidenceStore
from gateway.ledger.period import Period
from gateway.ledger.records import LedgerBroken
from gateway.store import open_store
from gateway.store.protocol import StoreError

COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import main; main()")


@dataclass(frozen=True)
class ExportJob:
    """The admin process pickles one to the job's stdin."""

    loaded: Loaded
    period: Period
    texts: bool


def main() -> None:
    job: ExportJob = pickle.load(sys.stdin.buffer)
    config = job.loaded.config
    try:
        with contextlib.closing(open_store(config.store, create=False)) as store:
            texts = EvidenceStore(store, config.evidence, os.environ) if job.texts else None
            key, scope = signing_key(job.loaded), configured_scope(job.loaded)
            Export(store, job.period, time.time()).write(sys.stdout.buffer, key, scope, texts)
    except LedgerBroken as error:
        sys.exit(f"the ledger is broken: {error}")
    except (StoreError, ConfigError) as error:
        sys.exit(str(error))
