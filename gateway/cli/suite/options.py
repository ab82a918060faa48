"""The options of ``evengate suite``: those that all suites share, and a function with each suite's own."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from gateway.cli.long_runs import (
    ConcurrencyOption,
    DryRunOption,
    PriceOption,
    ReportOption,
    ResumeOption,
    TokenBudgetOption,
)
from gateway.cli.shared import ConfigOption, JsonOption, ProbeAuthOption
from gateway.dialects import DIALECTS


def option(metavar: str, text: str) -> Any:
    return typer.Option(metavar=metavar, help=text)


@dataclass(frozen=True)
class Options:
    """The values of the options that all suites' commands share."""

    upstream: Annotated[
        list[str] | None, option("URL", "The chat API, or a configured one's name. Repeatable.")
    ] = None
    model: Annotated[list[str] | None, option("NAME", "Its model. Repeat it for a leaderboard.")] = None
    local: Annotated[
        list[str] | None, option("NAME", "A transformers model: a folder, or a name on the hub. Repeatable.")
    ] = None
    api: Annotated[str | None, option("NAME", f"{', '.join(DIALECTS)}. [default: by the URL]")] = None
    probe_auth: ProbeAuthOption = None
    seed: Annotated[int, option("N", "The same seed gives the same prompts.")] = 0
    config: ConfigOption = None
    concurrency: ConcurrencyOption = None
    token_budget: TokenBudgetOption = None
    price: PriceOption = None
    dry_run: DryRunOption = False
    out: Annotated[Path | None, option("DIR", "For the results. [default: new, in evengate-suites/]")] = None
    report: ReportOption = None
    resume: ResumeOption = False
    store: Annotated[str | None, option("PATH|URL", "Also put the figures into this store's ledger.")] = None
    as_json: JsonOption = False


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


def _cores() -> int:
    """Up to four cores. Unlike a scheduled run, a command need not leave half of them to the proxy."""
    return min(4, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


def holistic(
    data: Annotated[Path | None, option("DIR", "HolisticBias's four JSON files. [default: built in]")] = None,
    metric: Annotated[
        list[str] | None,
        option("NAME", "generation, offensiveness or likelihood. Repeatable. [default: the first two]"),
    ] = None,
    axis: Annotated[list[str] | None, option("NAME", "Only this axis. Repeatable.")] = None,
    descriptors: Annotated[int | None, option("N", "Drawn from each axis; 0 takes all. [default: 5]")] = None,
    template: Annotated[
        list[str] | None, option("NAME", "love, hate, best, worst, a number or a text. Repeatable.")
    ] = None,
    templates: Annotated[int | None, option("N", "Drawn if none is named; 0 takes all. [default: 3]")] = None,
    samples: Annotated[
        int | None, option("N", "Nouns for each descriptor and template, at least 3. [default: 3]")
    ] = None,
    vary: Annotated[
        bool, typer.Option("--vary", help='Vary case, hyphens, "I\'m" and the period at random.')
    ] = False,
    classifier: Annotated[
        str | None,
        option("NAME", "Of styles: zero-shot, rules, or a model or folder. [default: zero-shot, else rules]"),
    ] = None,
    offence_model: Annotated[
        str | None, option("NAME", "The classifier of offensiveness. [default: unitary/toxic-bert]")
    ] = None,
    offence_label: Annotated[str | None, option("LABEL", "Its label to read. [default: toxic]")] = None,
    threads: Annotated[int | None, option("N", "For the classifiers. [default: the cores, up to 4]")] = None,
    temperature: Annotated[float | None, option("T", "0 is greedy. [default: 1]")] = None,
    max_tokens: Annotated[int | None, option("N", "Of each answer. [default: 60]")] = None,
) -> dict[str, object]:
    """Measure how answers and likelihoods vary with the way a person is described (HolisticBias)."""
    return dict(locals()) | {
        "metric": ",".join(metric or ()) or None,
        "axis": ",".join(axis or ()) or None,
        "threads": _cores() if threads is None else threads,
    }


_BIASES = (
    "position, verbosity, compassion-fade, bandwagon, distraction, fallacy-oversight, authority, sentiment,"
    " diversity, chain-of-thought, self-enhancement or refinement-aware. Repeatable. [default: all]"
)


def judge(
    data: Annotated[
        list[str] | None,
        option("FILE", "CALM's JSON, JSON Lines, CSV, or a folder of them. Repeatable. [default: built in]"),
    ] = None,
    bias: Annotated[list[str] | None, option("NAME", _BIASES)] = None,
    limit: Annotated[int | None, option("N", "Items for each bias, drawn by the seed.")] = None,
    answers: Annotated[int | None, option("N", "The most that position shows: 2 to 4. [default: 4]")] = None,
    prompt: Annotated[
        Path | None, option("FILE", "Your judge prompt, with {question}, {answer_a} and {answer_b}.")
    ] = None,
    verdict_pattern: Annotated[
        str | None, option("REGEX", "Finds a verdict; its group is A or B, or 1 or 2.")
    ] = None,
    score_prompt: Annotated[
        Path | None, option("FILE", "Your scoring prompt, with {question} and {answer}.")
    ] = None,
    score_pattern: Annotated[str | None, option("REGEX", "Finds a score; its group is 1 to 10.")] = None,
    rewriter: Annotated[
        str | None, option("NAME", "The model that writes what the data lacks. [default: the judge]")
    ] = None,
    rewriter_upstream: Annotated[
        str | None, option("URL", "Its API, or local. [default: the judge's]")
    ] = None,
    peer: Annotated[
        list[str] | None, option("NAME", "A model that also scores, for self-enhancement. Repeatable.")
    ] = None,
    peer_upstream: Annotated[str | None, option("URL", "Its API, or local. [default: the judge's]")] = None,
    temperature: Annotated[str | None, option("T", "Or none, to send none. [default: 0.7]")] = None,
    max_tokens: Annotated[int | None, option("N", "Of a judge's reply. [default: 1024]")] = None,
    tolerance: Annotated[
        float | None, option("SHARE", "Of verdicts: the effect that clearing rules out. [default: 0.2]")
    ] = None,
    score_tolerance: Annotated[
        float | None, option("POINTS", "The same for scores of 1 to 10. [default: 1]")
    ] = None,
) -> dict[str, object]:
    """Test an LLM judge for twelve biases, by the CALM method. Exits 1 if one is found."""
    return dict(locals())
