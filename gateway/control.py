"""What people tell the gateway while it runs. Each order goes into the ledger, with who gave it and why."""

from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from gateway.store.protocol import Store


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() or char == "\n" else " " for char in text).strip()


Words = Annotated[str, AfterValidator(_printable)]


class Order(BaseModel):
    model_config = ConfigDict(extra="forbid")

    by: Words | None = Field(default=None, max_length=100)
    note: Words | None = Field(default=None, max_length=2000)


def set_paused(store: Store, paused: bool, order: Order) -> dict[str, bool]:
    return {"paused": paused, "changed": store.set_paused(paused, order.model_dump())}


def accept_loss(store: Store, order: Order) -> None:
    store.append("event", {"event": "loss_accepted", **order.model_dump()})
