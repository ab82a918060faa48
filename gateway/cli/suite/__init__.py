"""The commands of ``evengate suite``, made of the suites' ``options``. ``running`` carries them out."""

import inspect
from collections.abc import Callable, Mapping
from pathlib import Path

import typer

from gateway.cli.suite.draft import draft
from gateway.cli.suite.options import Options, certify, holistic, judge, requirements


def command(settings: Callable[..., Mapping[str, object]]) -> Callable[..., None]:
    """Makes a suite's command of a function that is named for it, and turns its own options into settings.

    A setting that is None keeps its default. An error names it as the flag with the same name.
    """
    own, common = (inspect.signature(one).parameters for one in (settings, Options))

    def run(context: typer.Context, **values: object) -> None:
        from gateway.cli.suite.running import run_suite

        given = settings(**{name: values.pop(name) for name in own})
        plain = {key: str(v) if isinstance(v, Path) else v for key, v in given.items() if v is not None}
        run_suite(context, settings.__name__, plain, Options(**values))  # type: ignore[arg-type]

    first = inspect.signature(run).parameters["context"]
    rest = [one.replace(kind=one.KEYWORD_ONLY) for one in (*own.values(), *common.values())]
    run.__signature__ = inspect.Signature([first, *rest])  # type: ignore[attr-defined]
    run.__annotations__ = {one.name: one.annotation for one in (first, *rest)}
    run.__name__, run.__doc__ = settings.__name__, settings.__doc__
    return run


app = typer.Typer(no_args_is_help=True, help="Run a published bias test against a model.")
for suite in (certify, requirements, holistic, judge):
    app.command()(command(suite))
app.command()(draft)
