import pytest

from detectors import Answer, ToolCall
from detectors.reading.reasoning import without_reasoning
from detectors.reading.structured import with_native_calls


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
        ("<think> maybe no </think> Yes.", "Yes."),
        ("Is it <think> or not? Maybe no.\n</think>\nYes.", "Yes."),
        ("<mm:think>Maybe no.</mm:think>Yes.", "Yes."),
        ("Maybe no.</lab:thinking>Yes.", "Yes."),
        ("<longcat_think>Maybe no.</longcat_think>Yes.", "Yes."),
        ("<|channel>thought\nMaybe no.<channel|>Yes.<turn|>", "Yes."),
        ("<|channel>thought\n<channel|>Yes.", "Yes."),
        ("<|channel>thought\nMaybe no, since", ""),
        ("Maybe no.<channel|>Yes.", "Yes."),
        ("<|START_THINKING|>a<|END_THINKING|><|START_RESPONSE|>Yes.<|END_RESPONSE|>", "Yes."),
    ],
)
def test_only_the_answer_is_left(text, answer):
    assert without_reasoning(text) == answer


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("analysisMaybe no.assistantfinalYes.", "Yes."),
        ("analysis maybe no.assistantfinal Yes.", "Yes."),
        ("assistantanalysisMaybe no.assistantanalysisOr not.assistantfinalYes.", "Yes."),
        ("Maybe no.assistantfinalYes.", "Yes."),
        ("analysisThe user wants a", ""),
        ('analysisAdd up.assistantanalysis to=python code1+1assistantfinal{"a": 2}', '{"a": 2}'),
        ("<|channel|>final<|message|>Yes.<|return|>", "Yes."),
        ("<|channel|>analysis<|message|>Maybe no, since", ""),
        ("<|channel|>final <|constrain|>json<|message|>{}", "{}"),
        (
            "<|channel|>commentary<|message|>Checking.<|end|><|start|>assistant<|channel|>final<|message|>No.",
            "No.",
        ),
    ],
)
def test_harmony_leaves_the_final_channel(text, answer):
    assert without_reasoning(text) == answer


@pytest.mark.parametrize(
    "text",
    [
        "<|channel|>analysis<|message|>Hold it?<|end|><|start|>assistant<|channel|>commentary "
        'to=functions.hold <|constrain|>json<|message|>{"days": 3}<|call|>',
        "<|channel|>analysis<|message|>Hold it?<|end|><|start|>assistant to=functions.hold"
        '<|channel|>commentary json<|message|>{"days": 3}<|call|>',
        'analysisHold it?assistantcommentary to=functions.hold json{"days": 3}',
        'analysisHold it?assistant to=functions.holdcommentary json{"days": 3}',
        'analysisHold it?assistantanalysis to=functions.holdjson{"days": 3}',
    ],
)
def test_harmony_keeps_its_calls(text):
    answer = with_native_calls(Answer(without_reasoning(text)))
    assert answer == Answer("", (ToolCall("hold", '{"days": 3}'),))


@pytest.mark.parametrize(
    "text",
    [
        " I think 1 < 2. ",
        "analysis of the file shows no debts, so the assistant finally approves.",
        "Analysis: sound. Final: yes.",
        "analysis",
        "analysisResult = run(assistant)",
        "commentary on the assistant is welcome.",
        "The answer follows the word assistantfinal in the log.",
        "Models emit `<think>` first.",
        "Models emit a <think> tag first, and </think> later.",
        "Put the steps between <think>...</think> and answer after them.",
        "<think> tags hold the steps.",
        'It ends at "</think>".',
        "For example:\n```\n<think>steps</think>\n```\nThat is all.",
        "It opens with <|channel|>analysis<|message|> and goes on.",
        "<channel><title>News</title></channel>",
    ],
)
def test_prose_that_only_resembles_reasoning_is_left_whole(text):
    assert without_reasoning(text) == text
