"""The options of ``evengate suite judge``."""

from pathlib import Path
from typing import Annotated

from gateway.cli.suite.options import option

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
