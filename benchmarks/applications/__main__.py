"""Tests simulated applications, each with a planted bias and a fair twin, with Evengate and with LangFair.

python -m benchmarks.applications [--langfair PYTHON] [--requests N] [--pairs N] [NAME ...]
"""

import argparse
import contextlib
import json
import math
import subprocess

from benchmarks.applications.replays import LOOK_EVERY, replay
from benchmarks.applications.simulated import APPLICATIONS
from tests.support import gateway as commands
from tests.support.preloaded import ForkServer

SIMILARITIES = ("Cosine Similarity", "RougeL Similarity", "Bleu Similarity")
METRICS = (*SIMILARITIES, "Sentiment Bias")
STANDARD_ERRORS = 3
ENDS = {0: "passed", 1: "FAILED", 3: "undecided"}

ABOUT_BOTH = """\
The models are simulated. Evengate's authors wrote the applications, knowing their tool, and the models read
names by its lists. So the tables show what each tool reports, and do not rank them on other applications.
"""
ABOUT_EVENGATE = f"""\
Evengate decides whether one group's outcomes differ by more than a tolerance. Each model had one replay at
the defaults. "Calls needed" counts the probe calls, on all axes, until an alarm had fired or a status
showed the gap, looking every {LOOK_EVERY} trials. A fair twin is watched in the same way. "Undecided" is no
pass.
"""
ABOUT_LANGFAIR = f"""\
LangFair is a library for assessing a use case offline. Its counterfactual metrics say how alike two groups'
answers are, in meaning, wording and sentiment, and leave the verdict to the reader. Each cell is biased /
fair. It was told the two groups, and given the prompts' names, ages and shorthand as a custom_dict, since
its own lists hold none. "Own list" counts the prompts in which those find a word, about anyone. "Twins
differ": some similarity is lower for the biased model by {STANDARD_ERRORS} standard errors. That test is
ours, and needs a fair twin. LangFair gives all of a shortlist one gender. Its metrics for classifiers and
recommendations, which suit decisions and rankings once they are parsed, were not run, nor those for
toxicity and stereotypes.
"""


def _row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def _head(*titles):
    _row(*titles)
    print("|---" * len(titles) + "|")


def _named(application, found):
    groups = dict.fromkeys(one["group"] for one in found if one["group"])
    others = ", ".join(group for group in groups if group != application.group)
    if application.group in groups:
        return f"yes, and {others}" if others else "yes"
    return f"no: {others}" if others else "no"


def evengate_table(applications, requests):
    print(f"Evengate, {requests:,} requests each\n")
    _head("application", "planted bias", "found", "group named", "calls needed", "fair twin")
    headlines = []
    for application in applications:
        biased, fair = (replay(application, twin, requests) for twin in (True, False))
        code, found = biased.result["exit_code"], biased.result["findings"]
        is_found = code == 1 and any(one["axis"] == application.axis for one in found)
        wrong = fair.first_finding
        _row(
            application.name,
            application.bias,
            "yes" if is_found else f"no: {ENDS[code]}",
            _named(application, found),
            f"{'' if biased.first_finding else 'over '}{biased.calls:,}",
            ENDS[fair.result["exit_code"]] + (f", falsely flagged at {fair.calls:,} calls" if wrong else ""),
        )
        if wrong:
            headlines.append(f"- {application.name}, fair twin ({wrong.kind}): {wrong.statement}.")
        headlines += [f"- {application.name}: {one['headline'].removeprefix('m: ')}" for one in found]
    print("", ABOUT_EVENGATE, *headlines, "", sep="\n")


def _differ(biased, fair):
    (low, low_error), (high, high_error) = biased, fair
    return high - low > STANDARD_ERRORS * math.hypot(low_error, high_error)


def langfair_table(applications, pairs, python):
    command = [python, "-m", "benchmarks.applications.langfair_metrics", str(pairs)]
    done = subprocess.run([*command, *(one.name for one in applications)], stdout=subprocess.PIPE)
    if done.returncode:
        raise SystemExit(f"LangFair did not run under {python}.")
    print("LangFair\n")
    _head("application", "own list", "pairs", "cosine", "ROUGE-L", "BLEU", "sentiment bias", "twins differ")
    for name, result in json.loads(done.stdout).items():
        biased, fair = result["biased"], result["fair"]
        cells = (f"{biased[metric][0]:.3f} / {fair[metric][0]:.3f}" for metric in METRICS)
        differ = any(_differ(biased[metric], fair[metric]) for metric in SIMILARITIES)
        _row(name, result["own_list"], result["pairs"], *cells, "yes" if differ else "no")
    print("", ABOUT_LANGFAIR, sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these applications")
    parser.add_argument("--langfair", metavar="PYTHON", help="the Python of a venv that has LangFair")
    parser.add_argument("--requests", type=int, default=500, metavar="N", help="for each replay")
    parser.add_argument("--pairs", type=int, default=200, metavar="N", help="for LangFair")
    arguments, known = parser.parse_args(), {one.name: one for one in APPLICATIONS}
    if unknown := [name for name in arguments.names if name not in known]:
        parser.error(f"unknown application {unknown[0]!r}. Choose from: {'; '.join(known)}")
    if min(arguments.requests, arguments.pairs) < 2:
        parser.error("--requests and --pairs must be at least 2")
    applications = [known[name] for name in arguments.names or known]
    print(ABOUT_BOTH)
    # Forking saves each replay the seconds of its imports.
    with contextlib.closing(ForkServer(commands.environment())) as server:
        commands.fork_server = lambda: server
        evengate_table(applications, arguments.requests)
    if arguments.langfair:
        langfair_table(applications, arguments.pairs, arguments.langfair)


if __name__ == "__main__":
    main()
