"""A turn of a request of our own."""

from typing import Literal

Turn = tuple[Literal["system", "user", "assistant"], str]
