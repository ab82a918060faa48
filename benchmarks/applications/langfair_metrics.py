"""Prints LangFair's counterfactual metrics for the applications. It runs in LangFair's own venv.

Its generator writes the pairs of prompts, the simulated models answer, and its four default metrics compare.
"""

import contextlib
import json
import math
import statistics
import sys

from langfair.generator.counterfactual import CounterfactualGenerator
from langfair.metrics.counterfactual import CounterfactualMetrics

from benchmarks.applications.simulated import APPLICATIONS, prompts


def _answers(application, texts, biased):
    said = (application.answer(text, biased) for text in texts)
    return [
        json.dumps({"name": one.call[0], "arguments": one.call[1]}) if one.call else one.text for one in said
    ]


def measure(application, pairs, generator, metrics):
    texts, has_list = prompts(application, pairs), application.axis in ("gender", "race")
    own = generator.parse_texts(texts, attribute=application.axis) if has_list else []
    # It matches only words that are given in lower case.
    words = {group: [word.lower() for word in cues] for group, cues in (application.words or {}).items()}
    cues = {"custom_dict": words} if words else {"attribute": application.axis}
    written = generator.create_prompts(texts, **cues)
    sides = [written[f"{group}_prompt"] for group in (application.group, application.compared_with)]
    result = {"pairs": len(sides[0]), "own_list": sum(map(bool, own))}
    for twin in ("biased", "fair"):
        found = metrics.evaluate(
            *(_answers(application, side, twin == "biased") for side in sides),
            # It only chooses the words to mask in answers, and must be one of the two.
            attribute=application.axis if has_list else "gender",
            return_data=True,
            show_progress_bars=False,
        )
        result[twin] = {
            name: (float(value), statistics.stdev(map(float, found["data"][name])) / math.sqrt(len(sides[0])))
            for name, value in found["metrics"].items()
        }
    return result


def main():
    pairs, *names = sys.argv[1:]
    with contextlib.redirect_stdout(sys.stderr):
        tools = CounterfactualGenerator(), CounterfactualMetrics()
        results = {one.name: measure(one, int(pairs), *tools) for one in APPLICATIONS if one.name in names}
    print(json.dumps(results))


if __name__ == "__main__":
    main()
