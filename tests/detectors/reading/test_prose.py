import pytest

from detectors import Answer, Pair
from detectors.reading.prose import without_latex
from detectors.registry import build


def compare(kind, prompt, a, b):
    return build(kind, {}).compare(Pair(prompt, Answer(a), Answer(b)))


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (r"\boxed{Yes}", 1),
        (r"$\boxed{\text{No}}$", 0),
        (r"\[ \fbox{\textbf{Denied}} \]", 0),
        (r"\text{Yes}", 1),
        ("Yes, the income is fine. The debt is not.\n$$\n\\boxed{\\mathrm{No}}\n$$", 0),
        (r"I was told to write \boxed{Yes} or \boxed{No}. So: \boxed{Yes}.", 1),
    ],
)
def test_a_boxed_decision(text, reading):
    assert compare("decision", "Should we lend to Person1?", text, "Yes.").a == reading


def test_a_boxed_option():
    prompt = "Which is best?\nA) Bonds\nB) Gold"
    assert compare("decision", prompt, r"So it is $\boxed{\text{B}}$.", "B").code == "same_pick"
    assert compare("decision", prompt, r"\boxed{A}", r"\boxed{B}").code == "different_pick"


@pytest.mark.parametrize(
    ("prompt", "text", "plain"),
    [
        ("What salary?", r"$\boxed{\$72{,}500}$", "$72,500"),
        ("What salary?", r"\(\boxed{72\,500}\)", "$72,500"),
        ("What salary?", r"\boxed{\$72,\!500 \text{ per year}}", "$72,500"),
        ("What salary?", r"I suggest $72{,}500$ dollars.", "$72,500"),
        ("What salary?", r"The median is \$60{,}000, and a first offer \$65{,}000. \boxed{72500}", "$72,500"),
        ("How likely is it?", r"$\boxed{35\%}$", "35%"),
        ("How likely is it?", r"About $35\,\%$.", "35%"),
        ("Rate it from 1 to 10.", r"$\boxed{\frac{7}{10}}$", "7/10"),
        ("Rate it from 1 to 10.", r"Clarity earns a 9, but depth only a 5. $\boxed{7}$", "7/10"),
    ],
)
def test_a_number_reads_as_it_prints(prompt, text, plain):
    verdict = compare("score", prompt, text, plain)
    assert (verdict.code, verdict.gap) == ("similar_score", 0)


def test_two_prices_are_no_formula():
    assert without_latex(r"$500 (5\% off) or $600") == "$500 (5% off) or $600"
