"""Reads one period out of a store: the fold as it stood before, and then the records."""

from collections.abc import Callable, Iterator
from itertools import chain

from gateway.ledger.period import Period
from gateway.ledger.records import LedgerBroken, Record, parse
from gateway.stats.fold import Fold, through_of
from gateway.store.protocol import NO_END, Store, StoreError
from gateway.store.retention import last_checkpoint

PAGE = 500


class Excerpt:
    """A period's records, as far as the ledger went when this was made.

    It raises ``LedgerBroken`` and ``StoreError``.
    """

    def __init__(self, store: Store, period: Period, now: float) -> None:
        self._store = store
        self.snapshot = store.snapshot()
        # The store's clock may be ahead of ours.
        self.created = max(int(now * 1000), self.snapshot.head.time + 1)
        self.fold = self._last_start(period.start)
        if period.start is not None:
            self.start = period.start
        else:
            firsts = [self.fold.head] if self.fold.head.seq else [r.head for r in self._page(0, 1)]
            self.start = min([*(head.time for head in firsts), self.created, period.end or NO_END])
        self.end = max(self.created, self.start) if period.end is None else period.end
        self.most_records = self.snapshot.head.seq - self.fold.head.seq

    def open(self, advance: Callable[[int], None]) -> Iterator[Record]:
        """Bring ``fold`` up to the period's start, and give the period's records, which it has not seen."""
        records = self._records(advance)
        for record in records:
            if record.head.time >= self.start:
                return chain([record], records)
            self.fold.apply(record)
        return iter(())

    def _last_start(self, start: int | None) -> Fold:
        """Restores the fold from the last checkpoint before the period, or else the earliest that is kept."""
        first, before, best = self.snapshot.first, self.snapshot.head.seq + 1, None
        while (start is not None or first > 1) and (found := last_checkpoint(self._store, before)):
            before, through = found.head.seq, through_of(found)
            if through.seq < first:
                continue
            if start is not None and through.time < start:
                return Fold.restore(found.data)
            best = found if best is None or through.seq < through_of(best).seq else best
        if first == 1:
            return Fold()
        if best is None:
            raise LedgerBroken(f"the records before {first} are gone, and no checkpoint stands in for them")
        return Fold.restore(best.data)

    def _page(self, after: int, most: int) -> Iterator[Record]:
        # One at a time: a page of parsed records would keep the garbage collector busy.
        try:
            yield from map(parse, self._store.read(after, most))
        except LedgerBroken as error:
            raise LedgerBroken(f"{error}, among the {most} after record {after}") from None

    def _records(self, advance: Callable[[int], None]) -> Iterator[Record]:
        seq, last = self.fold.head.seq, self.snapshot.head.seq
        while seq < last:
            page = self._page(seq, min(PAGE, last - seq))
            if (first := next(page, None)) is None or first.head.seq != seq + 1:
                if self._store.snapshot().first > seq + 1:
                    raise StoreError("the period's records were pruned while they were read; export again")
                raise LedgerBroken(f"record {seq + 1} is missing")
            before = seq
            for record in chain([first], page):
                if record.head.time >= self.end:
                    return
                yield record
                seq += 1
            advance(seq - before)
