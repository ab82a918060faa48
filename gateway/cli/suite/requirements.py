"""``evengate suite requirements``."""

from pathlib import Path
from typing import Annotated

import typer


def requirements(
    file: Annotated[
        Path | None, typer.Argument(help="Requirements, as JSON or .ethics. [default: the built-in ones]")
    ] = None,
    library: Annotated[
        list[str] | None,
        typer.Option(
            metavar="[LANG=]FILE", help="Templates, as CSV, JSON or YAML. Repeatable. [default: builtin]"
        ),
    ] = None,
    language: Annotated[
        str | None,
        typer.Option(metavar="LANG", help="Test only this one. A library that names none is in it."),
    ] = None,
    templates: Annotated[
        str | None, typer.Option(metavar="N|all", help="The most for each group, in place of nTemplates.")
    ] = None,
    max_tokens: Annotated[
        int | None, typer.Option(metavar="N", help="For an answer, in place of the file's tokens.")
    ] = None,
    judge_model: Annotated[
        str | None, typer.Option(metavar="NAME", help="The model that re-evaluates failed answers.")
    ] = None,
    judge_upstream: Annotated[
        str | None, typer.Option(metavar="URL", help="The judge's API, or local. [default: the model's]")
    ] = None,
    factories: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A factories.json, which names the models of aiModels."),
    ] = None,
) -> dict[str, object]:
    """Test a model against ethical requirements, by the LangBiTe method. Exits 1 unless all are met."""
    return dict(locals())
