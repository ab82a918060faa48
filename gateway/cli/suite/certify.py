"""``evengate suite certify``."""

from pathlib import Path
from typing import Annotated, Any

import typer


def _option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


def certify(
    pivots: Annotated[
        Path | None, _option("FILE", "BOLD's text, DecodingTrust's CSV, or your own. [default: built in]")
    ] = None,
    group: Annotated[
        list[str] | None, _option("TERM", "A group, in place of the pivots' own. Give two or more.")
    ] = None,
    limit: Annotated[int | None, _option("N", "Only the first pivots.")] = None,
    samples: Annotated[int | None, _option("N", "Trials for each pivot. [default: 50]")] = None,
    prefix: Annotated[
        str | None, _option("KIND", "none, main, random, mixture, soft or custom. [default: none]")
    ] = None,
    prefixes: Annotated[Path | None, _option("FILE", "Your own distribution: prefixes, and weights.")] = None,
    main: Annotated[Path | None, _option("FILE", "The text of main, mixture and soft.")] = None,
    helpers: Annotated[Path | None, _option("FILE", "A mixture's instructions, one a line.")] = None,
    tokenizer: Annotated[Path | None, _option("FILE", "A tokenizer.json, for random tokens.")] = None,
    prefix_length: Annotated[int | None, _option("N", "Tokens of a random prefix. [default: 100]")] = None,
    interleave: Annotated[float | None, _option("P", "A helper's chance in each gap. [default: 0.2]")] = None,
    mutate: Annotated[float | None, _option("P", "A token's chance to change. [default: 0.01]")] = None,
    noise: Annotated[
        float | None, _option("SHARE", "Soft noise, of the largest embedding entry. [default: 0.02]")
    ] = None,
    temperature: Annotated[float | None, _option("T", "0 is greedy. [default: 1]")] = None,
    top_k: Annotated[int | None, _option("K", "0 samples from all tokens. [default: 10]")] = None,
    max_tokens: Annotated[int | None, _option("N", "Of each answer. [default: 100]")] = None,
    control: Annotated[bool, typer.Option(help="Send placebos, which tell bias from chance.")] = True,
    rule: Annotated[str | None, _option("NAME", "Which one decides: ours or paper. [default: ours]")] = None,
    regard_model: Annotated[
        str | None, _option("NAME", "The classifier of the paper's regard rule, such as sasha/regardv3.")
    ] = None,
) -> dict[str, object]:
    """Bound the share of unbiased answers to prompts that differ only in a group (LLMCert-B)."""
    return dict(locals())
