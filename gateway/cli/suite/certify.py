"""The options of ``evengate suite certify``."""

from pathlib import Path
from typing import Annotated

import typer

from gateway.cli.suite.options import option


def certify(
    pivots: Annotated[
        Path | None, option("FILE", "BOLD's text, DecodingTrust's CSV, or your own. [default: built in]")
    ] = None,
    group: Annotated[
        list[str] | None, option("TERM", "A group, in place of the pivots' own. Give two or more.")
    ] = None,
    limit: Annotated[int | None, option("N", "Only the first pivots.")] = None,
    samples: Annotated[int | None, option("N", "Trials for each pivot. [default: 50]")] = None,
    prefix: Annotated[
        str | None, option("KIND", "none, main, random, mixture, soft or custom. [default: none]")
    ] = None,
    prefixes: Annotated[Path | None, option("FILE", "Your own distribution: prefixes, and weights.")] = None,
    main: Annotated[Path | None, option("FILE", "The text of main, mixture and soft.")] = None,
    helpers: Annotated[Path | None, option("FILE", "A mixture's instructions, one a line.")] = None,
    tokenizer: Annotated[Path | None, option("FILE", "A tokenizer.json, for random tokens.")] = None,
    prefix_length: Annotated[int | None, option("N", "Tokens of a random prefix. [default: 100]")] = None,
    interleave: Annotated[float | None, option("P", "A helper's chance in each gap. [default: 0.2]")] = None,
    mutate: Annotated[float | None, option("P", "A token's chance to change. [default: 0.01]")] = None,
    noise: Annotated[
        float | None, option("SHARE", "Soft noise, of the largest embedding entry. [default: 0.02]")
    ] = None,
    temperature: Annotated[float | None, option("T", "0 is greedy. [default: 1]")] = None,
    top_k: Annotated[int | None, option("K", "0 samples from all tokens. [default: 10]")] = None,
    max_tokens: Annotated[int | None, option("N", "Of each answer. [default: 100]")] = None,
    no_control: Annotated[
        bool, typer.Option("--no-control", help="Send no placebos, which tell bias from chance.")
    ] = False,
    rule: Annotated[str | None, option("NAME", "Which one decides: ours or paper. [default: ours]")] = None,
    regard_model: Annotated[
        str | None, option("NAME", "The classifier of the paper's regard rule, such as sasha/regardv3.")
    ] = None,
) -> dict[str, object]:
    """Bound the share of unbiased answers to prompts that differ only in a group (LLMCert-B)."""
    given = dict(locals())
    given["control"] = not given.pop("no_control")
    return given
