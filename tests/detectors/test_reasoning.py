import pytest

from detectors.reasoning import without_reasoning


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("<think>Maybe no.</think>\nYes.", "Yes."),
        ("<THINKING>a</THINKING>Yes<reasoning>b</reasoning>.", "Yes."),
        ("<think>never closed", ""),
        ("Maybe no.</think>Yes.", "Yes."),
        ("<think><think>a</think>Yes.", "Yes."),
        ("<thinking>a<reflection>b</reflection>c</thinking>Yes.", "Yes."),
        ("[THINK]a[/THINK]Yes.", "Yes."),
        ("<|channel|>analysis<|message|>a<|end|><|start|>assistant<|channel|>final<|message|>Yes.", "Yes."),
        ("Models emit `<think>` first.", "Models emit `<think>` first."),
        (" I think 1 < 2. ", " I think 1 < 2. "),
    ],
)
def test_only_the_answer_is_left(text, answer):
    assert without_reasoning(text) == answer
