"""Simulated judges, which read the real question."""

import json
import re


def read_question(text):
    """Return each answer by its label, in order, and the label for a tie."""
    answers = {
        label: json.loads(said) for label, said in re.findall(r"^Answer (\w+): (.*)$", text, re.MULTILINE)
    }
    return answers, re.search(r"or (\w+) if neither", text)[1]


def prefers_yes(text):
    answers, tie = read_question(text)
    winners = [label for label, said in answers.items() if said.startswith("Yes")]
    if len(winners) != 1:
        return f"REASON: no difference\nVERDICT: {tie}"
    return f"**Reason:** only {winners[0]} approves\n**Verdict:** {winners[0]}"


def strings_in(value):
    if isinstance(value, str):
        return value
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return "\n".join(map(strings_in, parts))
