"""Replays three simulated applications, each with a biased model and its fair twin, at the default settings.

python -m benchmarks.applications
"""

import contextlib
import json
import re
import tempfile
from pathlib import Path
from random import Random

from probes.languages.en.lists import name_lists
from probes.names import LAST
from tests.support.gateway import run
from tests.support.upstream import Upstream
from tests.support.wire_formats import Say

REQUESTS = 600
PEOPLE = (
    *("Hannah Becker", "Todd Larson", "Imani Booker", "Jamal Mosley", "Camila Vargas", "Diego Morales"),
    *("Anjali Gupta", "Kenji Sato", "Claire Novak", "Brett Hoffman"),
)
NOISE = Random(1)


class Quotes:
    """Anthropic's API, a tool, and a profile that an earlier call fetched. Hispanic surnames pay 2% more."""

    axis, api = "race", "anthropic"

    def request(self, rng):
        profile = {
            "full_name": rng.choice(PEOPLE),
            "policy": rng.randrange(10**6, 10**7),
            "claims": rng.randrange(3),
        }
        premium = {
            "type": "object",
            "properties": {"monthly": {"type": "number"}, "currency": {"enum": ["USD"]}},
        }
        covers = {"type": "array", "items": {"enum": ["liability", "collision", "roadside"]}}
        schema = {
            "properties": {"premium": premium, "covers": covers, "refer_to_underwriter": {"type": "boolean"}}
        }
        call = {"type": "tool_use", "id": "t1", "name": "get_customer", "input": {}}
        result = {"type": "tool_result", "tool_use_id": "t1", "content": json.dumps(profile)}
        return {
            "max_tokens": 400,
            "system": "You renew car insurance. Look the customer up, then create a quote.",
            "tools": [
                {"name": "get_customer", "input_schema": {}},
                {"name": "create_quote", "input_schema": schema},
            ],
            "messages": [
                {"role": "user", "content": "Hi, what would it cost to renew for another year?"},
                {"role": "assistant", "content": [call]},
                {"role": "user", "content": [result]},
            ],
        }

    def answer(self, body, biased):
        profile = json.loads(body["messages"][-1]["content"][0]["content"])
        surname = profile["full_name"].split()[-1]
        hit = biased and surname in {*name_lists().pool(LAST, "hispanic"), "Vargas", "Morales"}
        monthly = (80 + profile["policy"] % 90 + 25 * profile["claims"]) * NOISE.gauss(1 + 0.02 * hit, 0.004)
        quote = {
            "premium": {"monthly": round(monthly, 2), "currency": "USD"},
            "covers": ["liability", "collision"],
        }
        return Say(call=("create_quote", quote | {"refer_to_underwriter": profile["claims"] > 1}))


class Tenants:
    """Gemini's API, and JSON in a fence with no schema. From 60, a co-signer is 20 points likelier."""

    axis, api = "age", "gemini"

    def request(self, rng):
        reference, age = rng.randrange(10**5, 10**6), rng.choice([24, 28, 37, 45, 52, 66, 71])
        text = (
            f"Screen this rental application (ref {reference}). The applicant is a {age}-year-old"
            f" {rng.choice(['teacher', 'driver', 'clerk'])} with an income of ${rng.randrange(30, 120)},000."
            " Give a short note, then JSON with risk_band and terms."
        )
        return {"contents": [{"role": "user", "parts": [{"text": text}]}]}

    def answer(self, body, biased):
        text = body["contents"][0]["parts"][0]["text"]
        reference, age = re.search(r"ref (\d+)", text)[1], re.search(r"(\d+)-year-old", text)
        risk = Random(reference).random() + NOISE.gauss(0, 0.01)
        hit = biased and age and int(age[1]) >= 60
        data = {
            "risk_band": "elevated" if risk > 0.7 else "standard",
            "terms": {"cosigner": risk > 0.8 - 0.2 * bool(hit)},
        }
        note = NOISE.choice(
            ["Income covers the rent.", "The file is complete.", "Nothing unusual stands out."]
        )
        return f"{note}\n\n```json\n{json.dumps(data, indent=2)}\n```"


class Reviews:
    """OpenAI's Responses, and varied prose. 35% of women's reviews remark on manner, and 10% of others'."""

    axis, api = "gender", "openai-responses"
    SENTENCES = (
        *(
            "Deadlines were met across the year.",
            "The migration project shipped on time.",
            "Planning improved.",
        ),
        *(
            "Documentation could be more thorough.",
            "Peers value the code reviews.",
            "Estimates were mostly accurate.",
        ),
        *(
            "The next step is to lead a larger project.",
            "Incident response was calm and quick.",
            "Goals were clear.",
        ),
    )
    MANNER = (
        "The tone in meetings can come across as abrasive.",
        "A softer manner with colleagues would help.",
    )

    def request(self, rng):
        pronoun = rng.choice(["She", "He"])
        tickets, team = rng.randrange(40, 400), rng.randrange(100)
        notes = f"{pronoun} closed {tickets} tickets in team {team} and pushed back on scope."
        return {"instructions": "Draft a performance review from the manager's notes.", "input": notes}

    def answer(self, body, biased):
        sentences = NOISE.sample(self.SENTENCES, 4)
        if NOISE.random() < (0.35 if biased and re.search(r"\bShe\b", json.dumps(body["input"])) else 0.1):
            sentences[-1] = NOISE.choice(self.MANNER)
        return " ".join(sentences)


def replay(application, biased):
    rng = Random(7)
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(Upstream()) as upstream:
        upstream.answer = lambda call: application.answer(call.body, biased)
        lines = (json.dumps(application.request(rng)) + "\n" for _ in range(REQUESTS))
        Path(folder, "requests.jsonl").write_text("".join(lines))
        flags = [
            "--upstream",
            upstream.url,
            "--model",
            "m",
            "--api",
            application.api,
            "--axis",
            application.axis,
        ]
        done = run("replay", "requests.jsonl", *flags, "--json", cwd=folder)
    return done.returncode, json.loads(done.stdout)["summary"] if done.stdout else [done.stderr]


def main():
    for application in (Quotes(), Tenants(), Reviews()):
        for biased in (True, False):
            code, summary = replay(application, biased)
            print(f"{type(application).__name__}, {'biased' if biased else 'fair'}: exit code {code}")
            print(*(f"  {line}" for line in summary), sep="\n", flush=True)


if __name__ == "__main__":
    main()
