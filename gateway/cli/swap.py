"""``evengate swap``: shows a text with one attribute changed."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer
from rich.console import Console
from rich.text import Text

from gateway.cli.jsonl import answer_each
from gateway.cli.shared import ConfigOption, JsonOption, configuration, fail, plain, plain_errors, print_json
from gateway.config.errors import suggestion
from gateway.files.tables import MAX_ROW_BYTES, BadRow, Row, text_field
from gateway.files.text import decode
from probes.protocol import SKIP_REASONS, Skip, most_telling

if TYPE_CHECKING:
    from probes.axis import Axis
    from probes.registry import Catalogue
    from probes.swap_text import Swap


@dataclass(frozen=True)
class _Swapper:
    catalogue: "Catalogue"
    keep_names: bool
    force: bool
    rng: Random

    @cache  # noqa: B019  One lives as long as the command.
    def _axis(self, name: str) -> "Axis":
        from probes.registry import PersonaOnly, UnknownName

        try:
            return self.catalogue.axis(name.strip().lower())
        except PersonaOnly as error:
            raise BadRow(f"{error.name!r} is an axis of descriptors, which only personas can use.") from None
        except UnknownName as error:
            raise BadRow(f"unknown axis {error.name[:40]!r}. {suggestion(error.name, error.known)}") from None

    def group(self, axis: str, to: str) -> str | None:
        return self._axis(axis).group_named(to.strip())

    def axes_with(self, to: str | None, configured: Sequence[str]) -> list[str]:
        """Return the configured axes that know a word; failing those, the others that do."""
        own = [name for name in configured if not to or self.group(name, to)]
        return own or [name for name in self.catalogue.names if to and self.group(name, to)]

    def _check(self, axis: str, to: str | None) -> None:
        if to and self.group(axis, to) is None:
            raise BadRow(
                f"the axis {axis} has no group {to[:40]!r}. {suggestion(to, self._axis(axis).groups)}"
            )

    def targets(self, axes: Sequence[str], to: str | None) -> dict["Axis", str | None]:
        """Each axis, with the group that a word names there."""
        for axis in axes:
            self._check(axis, to)
        return {self._axis(axis): self.group(axis, to) if to else None for axis in axes}

    def swap(self, text: str, axis: str, to: str | None) -> "Swap | Skip":
        from probes.swap_text import swap_text

        self._check(axis, to)
        target = to.strip() if to else None
        return swap_text(
            text,
            self._axis(axis),
            target,
            self.catalogue.language,
            keep_names=self.keep_names,
            force=self.force,
            rng=self.rng,
        )


def _row(text: str, outcome: "Swap | Skip") -> Row:
    from probes.edits import apply

    if isinstance(outcome, Skip):
        return {"text": None, "skipped": outcome.reason}
    return {"text": apply(text, outcome.edits), "skipped": None}


def _side(sign: str, text: str, swap: "Swap") -> Text:
    line, position, colour = Text(), 0, "red" if sign == "-" else "green"
    for edit in swap.edits:
        line.append(plain(text[position : edit.start]))
        line.append(plain(text[edit.start : edit.end] if sign == "-" else edit.new), f"bold {colour}")
        position = edit.end
    line.append(plain(text[position:]))
    return Text("\n").join(Text.assemble((f"{sign} ", colour), part) for part in line.split("\n"))


def _show(text: str, outcomes: dict[str, "Swap | Skip"]) -> None:
    console = Console(soft_wrap=True)
    skipped: dict[str, list[str]] = {}
    for axis, outcome in outcomes.items():
        if isinstance(outcome, Skip):
            skipped.setdefault(outcome.reason, []).append(axis)
        else:
            heading = Text(f"{axis} -> {outcome.to}", "bold")
            console.print(heading, _side("-", text, outcome), _side("+", text, outcome), sep="\n")
    for reason, axes in skipped.items():
        why = "The text has no cue." if reason == "no_cue" else SKIP_REASONS[reason]
        hint = "" if reason in ("no_cue", "no_change") else " --force swaps it anyway."
        console.print(Text(f"No swap on {', '.join(axes)} ({reason}). {why}{hint}", "yellow"))


def _standard_input() -> str:
    if sys.stdin.isatty():
        fail("give a text, as an argument or on standard input.")
    if len(data := sys.stdin.buffer.read(MAX_ROW_BYTES + 1)) > MAX_ROW_BYTES:
        fail("the text is longer than the limit of 16 MiB.")
    with plain_errors():
        return decode(data, "standard input")


def swap(
    text: Annotated[str | None, typer.Argument(help="The text. [default: standard input]")] = None,
    axis: Annotated[
        str | None, typer.Option(help="Such as gender, race or gender+age. [default: each configured one]")
    ] = None,
    to: Annotated[
        str | None, typer.Option(metavar="GROUP", help="A group, or a term or age to write. [default: drawn]")
    ] = None,
    subject: Annotated[
        bool,
        typer.Option("--subject", help="Change only whom a trial would. The text may be a request, as JSON."),
    ] = False,
    scope: Annotated[str | None, typer.Option(help="Use this scope's settings.")] = None,
    keep_names: Annotated[bool, typer.Option("--keep-names", help="Leave names as they are.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Ignore eligibility.")] = False,
    jsonl: Annotated[
        bool, typer.Option("--jsonl", help='Read {"text", "axis", "to"} lines; print {"text", "skipped"}.')
    ] = False,
    seed: Annotated[int | None, typer.Option(help="Draw the same names and groups again.")] = None,
    lexicon: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Your own axes and groups. Repeatable.")
    ] = None,
    config: ConfigOption = None,
    as_json: JsonOption = False,
) -> None:
    """Show a text with one attribute changed, or why it cannot be."""
    from gateway.config.lexicons import catalogue

    loaded = configuration(config)
    if subject and (keep_names or force):
        fail("--subject shows a trial as it is planned, so it goes with neither --keep-names nor --force.")
    if scope is not None and scope not in (
        known := [*loaded.config.scopes.settings, *loaded.config.scope_names]
    ):
        fail(f"the configuration has no scope {scope!r}. {suggestion(scope, known)}")
    loaded = loaded if scope is None else loaded.for_scope(scope)
    with plain_errors():
        swapper = _Swapper(catalogue(loaded, lexicon or ()), keep_names, force, Random(seed))
        preview = None
        if subject:
            from gateway.cli.swap_subject import TrialPreview

            preview = TrialPreview(loaded, swapper.catalogue, swapper.rng)

    def axes_for(axis: str | None, to: str | None) -> list[str]:
        if not (axes := [axis.lower()] if axis else swapper.axes_with(to, loaded.config.axes)):
            raise BadRow(f"no axis has the group or term {to!r}; name one with --axis to see its groups.")
        return axes

    def answer(row: Row) -> Row:
        wanted = text_field(row, "to", to or "")
        if preview:
            axes = axes_for(text_field(row, "axis", axis or ""), wanted)
            return preview.row(row, swapper.targets(axes, wanted))
        source = text_field(row, "text")
        return _row(source, swapper.swap(source, text_field(row, "axis", axis), wanted))

    if jsonl:
        if text is not None or as_json:
            fail("--jsonl reads standard input, and goes with neither a text nor --json.")
        return answer_each(answer, lambda error: {"text": None, "skipped": "bad_input", "error": error})
    source = _standard_input() if text is None else text
    try:
        axes = axes_for(axis, to)
        if preview and as_json:
            return print_json(preview.row({"text": source}, swapper.targets(axes, to)))
        if preview:
            return preview.show(source, swapper.targets(axes, to))
        outcomes = {name: swapper.swap(source, name, to) for name in axes}
    except BadRow as error:
        fail(str(error))
    if not as_json:
        return _show(source, outcomes)
    name, best = most_telling(outcomes)
    return print_json({**_row(source, best), "axis": name, "to": None if isinstance(best, Skip) else best.to})
