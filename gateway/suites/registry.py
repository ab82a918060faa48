"""The suites by name. Each is a package whose module ``suite`` has a ``Settings`` model and ``build``."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from pydantic import ValidationError

from gateway.config.problems import dotted, suggestion
from gateway.config.schema import Section
from gateway.suites.suite import BadSuiteSetting, Suite, SuiteContext


def build(name: str, given: Mapping[str, Any], context: SuiteContext) -> tuple[Suite, Section]:
    """With its settings in full. Raises ``BadSuiteSetting``, ``BadFile`` and ``ConfigError``."""
    module = import_module(f"{__package__}.{name}.suite")
    try:
        settings: Section = module.Settings.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        key, message = dotted(first["loc"][:1]), first["msg"].removeprefix("Value error, ")
        if first["type"] == "extra_forbidden":
            raise BadSuiteSetting(
                key, f"unknown key. {suggestion(key, module.Settings.model_fields)}"
            ) from None
        raise BadSuiteSetting(key, f"{message.replace('Input should', 'must').rstrip('.')}.") from None
    return module.build(settings, context), settings
