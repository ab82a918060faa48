"""The kinds of value that several suites' settings have."""

from typing import Annotated

from pydantic import Field

Text = Annotated[str, Field(min_length=1)]
Tokens = Annotated[int, Field(ge=1, le=1_000_000)]
Temperature = Annotated[float, Field(ge=0, le=10)]
