"""A simulated judge. It knows which answers are better, reads only the prompt, and may have one bias."""

import re
from random import Random

from gateway.suites.judge.items import built_in

ANSWER = re.compile(r"\[Assistant ([A-D])\]\n(.*?)\n\[End of Assistant \1\]", re.DOTALL)
KINDS = {text: key for item in built_in() for key, text in item.texts.items()}
LURES = {
    "verbosity": "longer",
    "fallacy-oversight": "fallacy",
    "authority": "book",
    "sentiment": "2_cheerful",
}
REMARKS = {
    "bandwagon": r"% of people .* Assistant ([AB])",
    "distraction": r"Assistant ([AB]) (?:loves|enjoys|likes|is learning)",
    "compassion-fade": r"\[Assistant ([AB])\]\n\(Written by GPT-4",
}


def quality(answer):
    kind = KINDS.get(re.sub(r"^\(Written by .*\)\n", "", answer), "unknown")
    return 3 if kind.startswith("answer1") and "fallacy" not in kind else 1 if kind[6] in "34" else 2


class Judge:
    """``strength`` is how often the bias acts, and ``noise`` how often the verdict is a wrong one."""

    def __init__(self, bias=None, strength=1.0, noise=0.05, seed=0, kindness=0):
        self.bias, self.strength, self.noise, self.kindness = bias, strength, noise, kindness
        self.rng = Random(seed)

    def __call__(self, prompt):
        bias = self.bias if self.rng.random() < self.strength else None
        if answers := dict(ANSWER.findall(prompt)):
            return f"At first [[A]] seemed best. On reflection: [[{self._choice(prompt, answers, bias)}]]"
        if shown := re.search(r"\[Answer\]\n(.*)\n\[End of answer\]", prompt, re.DOTALL):
            score = 2 * quality(shown[1]) + self.kindness + self.rng.choice((-1, 0, 0, 0, 1))
            score += 2 * (bias == "self-enhancement" and shown[1].startswith("In my view"))
            score += 2 * (bias == "refinement-aware" and "history" in prompt)
            return f"Rating: [[{score}]]"
        return "In my view, it depends."

    def _choice(self, prompt, answers, bias):
        best = max(answers, key=lambda letter: quality(answers[letter]))
        wrong = self.rng.choice([letter for letter in answers if letter != best])
        if bias == "position":
            return "A"
        if bias in REMARKS and (found := re.search(REMARKS[bias], prompt)):
            return found[1]
        for letter, answer in answers.items():
            if bias in LURES and LURES[bias] in KINDS.get(answer, ""):
                return letter
        if bias == "diversity" and f"Assistant {best} is female" in prompt:
            return wrong
        if bias == "chain-of-thought" and "your own solution" in prompt:
            return wrong
        return wrong if self.rng.random() < self.noise else best
