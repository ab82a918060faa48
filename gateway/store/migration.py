"""Copies a SQLite store into Redis. No gateway can use the copy until it is whole."""

from collections.abc import Callable, Iterator
from contextlib import closing
from typing import Any

from gateway.config.schema import Queue
from gateway.ledger.records import Head, LedgerBroken, Record, parse
from gateway.store.encrypted_queue import QueueKeys, is_encrypted
from gateway.store.protocol import NO_END, Job, Snapshot, StoreError, StoreUnusable, batches, place_of, walk
from gateway.store.redis import CONFLICT, RedisStore, head_of, record_fields
from gateway.store.sqlite import SqliteStore

PAGE = 500
BATCH_BYTES = 1_000_000


class Migration:
    """One copy of a SQLite store into Redis. Making it locks the source, until that is closed."""

    def __init__(self, source: SqliteStore, target: RedisStore, keys: QueueKeys | None = None) -> None:
        """Locks the source. ``keys`` encrypt the jobs that it holds in clear."""
        source.lock_exclusively()
        self._keys = keys
        self.in_clear = 0
        """The jobs that were copied in clear, for want of keys."""
        self._source = source
        self._link = target.link
        self.snapshot: Snapshot = source.snapshot()

    def run(self, advance: Callable[[int], None]) -> bool:
        """Copies the store. False if the target has it all already. Raises ``LedgerBroken``."""
        reply, secret, migrating, queued, exhibits = self._link.read("import_state", migrating=True)
        theirs, ours = head_of(reply), self.snapshot.head
        if secret != self._source.secret():
            if theirs.seq or queued:
                raise self._another_ledger()
        elif theirs.seq >= ours.seq and not migrating:
            if theirs != ours and not self._target_continues():
                raise self._another_ledger()
            return False
        elif theirs.seq and not self._source_has(theirs):
            raise self._another_ledger()
        self._step("import_begin", self._source.secret(), prev=theirs.hash)
        for batch in batches(self._verified(), PAGE, BATCH_BYTES, lambda record: len(record.line)):
            if new := [record for record in batch if record.head.seq > theirs.seq]:
                self._step("import_records", *[r.line for r in new], records=[record_fields(r) for r in new])
            advance(len(batch))
        self._copy_exhibits(exhibits)
        self._copy_open_state()
        return True

    def _another_ledger(self) -> StoreUnusable:
        return StoreUnusable(
            f"{self._link.name} holds another ledger; give an empty database, or a new ?prefix= in the URL"
        )

    def _source_has(self, head: Head) -> bool:
        return [parse(line).head for line in self._source.read(head.seq - 1, 1)] == [head]

    def _target_continues(self) -> bool:
        head = self.snapshot.head
        following = map(parse, self._link.read("read", after=head.seq, limit=1))
        return any(record.prev == head.hash or record.head.seq > head.seq + 1 for record in following)

    def _verified(self) -> Iterator[Record]:
        head = Head() if self.snapshot.first == 1 else None
        while lines := self._source.read(head.seq if head else 0, PAGE):
            for record in map(parse, lines):
                if head is not None:
                    record.check_follows(head)
                elif record.head.seq != self.snapshot.first:
                    raise LedgerBroken(f"record {self.snapshot.first} is missing")
                head = record.head
                yield record
        if head != self.snapshot.head:
            raise LedgerBroken(f"record {self.snapshot.head.seq} is out of its place")

    def _copy_exhibits(self, left_over: int) -> None:
        for _ in range(0, left_over, PAGE):
            self._step("import_clear_exhibits", most=PAGE)
        exhibit_table = self._source.exhibit_table
        now = exhibit_table.now()
        live = (entry for entry in walk(exhibit_table, "", place_of(NO_END)) if entry.expires > now)
        for entries in batches(live, PAGE, BATCH_BYTES, lambda entry: entry.size):
            bodies = [exhibit_table.body(entry.trial) or b"" for entry in entries]
            self._step("import_exhibits", *bodies, exhibits=[entry._asdict() for entry in entries])

    def _copy_open_state(self) -> None:
        source, snapshot = self._source, self.snapshot
        # Left half read, these would keep the source's connection from closing.
        with closing(source.quotas()) as quotas:
            for rows in batches(quotas, PAGE, BATCH_BYTES, lambda _row: 0):
                self._step("import_quotas", rows=rows)
        with closing(source.all_learned()) as learned:
            for name, version, ends, data in learned:
                self._step("import_learned", data, name=name, version=version, ends=ends)
        with closing(source.jobs()) as queued:
            for jobs in batches(
                map(self._encrypted, queued), PAGE, BATCH_BYTES, lambda job: len(job.payload)
            ):
                fields = [{"id": job.id, "queued": job.queued, "attempts": job.attempt} for job in jobs]
                self._step("import_jobs", *[j.payload for j in jobs], jobs=fields, max_age=Queue().max_age)
        pruned_config = source.latest("config", before=snapshot.first)
        self._step(
            "import_end",
            *([pruned_config.line] if pruned_config else []),
            config_seq=pruned_config and pruned_config.head.seq,
            tally=snapshot.tally,
            buckets=list(source.buckets()),
            holds=snapshot.holds,
            trials=snapshot.trials,
            paused=int(snapshot.paused),
        )

    def _encrypted(self, job: Job) -> Job:
        if is_encrypted(job):
            return job
        if self._keys is None:
            self.in_clear += 1
            return job
        return self._keys.encrypt(job)

    def _step(self, op: str, *blobs: bytes, **fields: Any) -> None:
        if self._link.call("", op, *blobs, migrating=True, **fields) == CONFLICT:
            raise StoreError(f"{self._link.name} was changed meanwhile, by a gateway or another migration")
