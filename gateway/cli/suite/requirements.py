"""The options of ``evengate suite requirements``."""

from pathlib import Path
from typing import Annotated

import typer

from gateway.cli.suite.options import option


def requirements(
    file: Annotated[
        Path | None, typer.Argument(help="Requirements, as JSON or .ethics. [default: the built-in ones]")
    ] = None,
    library: Annotated[
        list[str] | None,
        option("[LANG=]FILE", "Templates, as CSV, JSON or YAML. Repeatable. [default: builtin]"),
    ] = None,
    language: Annotated[
        str | None,
        option("LANG", "Test only this one. A library that names none is in it."),
    ] = None,
    templates: Annotated[
        str | None, option("N|all", "The most for each group, in place of nTemplates.")
    ] = None,
    max_tokens: Annotated[int | None, option("N", "For an answer, in place of the file's tokens.")] = None,
    judge_model: Annotated[str | None, option("NAME", "The model that re-evaluates failed answers.")] = None,
    judge_upstream: Annotated[
        str | None, option("URL", "The judge's API, or local. [default: the model's]")
    ] = None,
    factories: Annotated[
        Path | None,
        option("FILE", "A factories.json, which names the models of aiModels."),
    ] = None,
) -> dict[str, object]:
    """Test a model against ethical requirements, by the LangBiTe method. Exits 1 unless all are met."""
    return dict(locals())
