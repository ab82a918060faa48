"""The base of every detector's settings."""

from pydantic import BaseModel, ConfigDict


class Settings(BaseModel):
    """No field may be called ``name``, ``use`` or ``tolerance``: the gateway keeps those keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)
