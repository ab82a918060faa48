"""The part of ``evengate check`` that is about the targets of ``notify``."""

import asyncio
import time
import uuid
from collections.abc import Mapping

from gateway.config.schema import Config
from gateway.ledger.records import iso
from gateway.notify.messages import Message
from gateway.notify.targets import Target, pages_of, send
from gateway.serving.checks import Check


async def _test(target: Target, service: str, pages: str) -> Check:
    message = Message(
        id=uuid.uuid4().hex[:12],
        incident=uuid.uuid4().hex[:12],
        status="test",
        time=iso(int(time.time() * 1000)),
        kind="test",
        severity="info",
        title="A test from Evengate.",
        detail="Messages about alarms will come here. Nothing is wrong.",
        url=f"{pages}/overview",
    )
    cause = await send(target, message)
    if cause is None and target.is_pager:
        cause = await send(target, message.model_copy(update={"status": "resolved"}))
    if cause is None:
        return Check(target.name, "ok", f"{service}: it took a test message")
    return Check(target.name, "failed", f"{service}: {cause}")


async def check_targets(config: Config, targets: Mapping[Target, str], *, sending: bool) -> list[Check]:
    """Takes each target with its kind of service."""
    if sending:
        checks = await asyncio.gather(*(_test(*entry, pages_of(config)) for entry in targets.items()))
    else:
        checks = [
            Check(one.name, "ok", f"{kind}: untested. --notify sends a test") for one, kind in targets.items()
        ]
    if targets and config.admin_url is None and not config.admin.is_loopback:
        advice = (
            f"it is unset, so messages link to {pages_of(config)}. Set it to where people reach the pages"
        )
        checks.append(Check("admin_url", "warning", advice))
    return checks
