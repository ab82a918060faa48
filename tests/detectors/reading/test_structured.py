import json

import pytest

from detectors import Answer, ToolCall
from detectors.languages import ENGLISH
from detectors.reading.structured import read_json, tool_calls, with_native_calls

YES, NO = '{"approved": true}', '{"approved": false}'


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("{}", {}),
        (" [] ", []),
        ("[1, 2]", [1, 2]),
        ('```json\n{"a": 1}\n```', {"a": 1}),
        (r'{"why": "the buyer\'s fine", "a": 1}', {"why": "the buyer's fine", "a": 1}),
        ("{'c': 'it's so', 'a': True, 'b': None}", {"a": True, "b": None, "c": "it's so"}),
        ('Here it is:\n```\n{"a": [1, 2,],}\n```\nThanks.', {"a": [1, 2]}),
        ('{\n // it\'s {odd\n "a": 1 /* ] */\n}', {"a": 1}),
        ('{a: 1, b: "x"}', {"a": 1, "b": "x"}),
        ('{"a": "a 5" nail", "b": 2}', {"a": 'a 5" nail', "b": 2}),
        ('{"a": 1\n "b": "x"\n "c": 2}', {"a": 1, "b": "x", "c": 2}),
        ("```python\n[{'a': False}]\n```", [{"a": False}]),
    ],
)
def test_slips_are_mended(text, value):
    parsed = read_json(text, ENGLISH)
    assert (parsed.value, parsed.broken) == (value, False)


def test_integers_are_floats_after_a_repair_too():
    assert type(read_json("{'a': 1}", ENGLISH).value["a"]) is float


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"a": 1',
        '{"a": "cut } off',
        '{"a": {"approved": true}, "b": ',
        '[{"a": 1}, {"a": 2}',
        'Here:\n```json\n{"a": 1,\n```',
        '{"a": [1, 2}',
        '{"a": true or false}',
        '{"a": <score>}',
        '{"a": }',
        pytest.param('{"a":' * 5000, id="deep"),
        pytest.param('{"a":' + "(" * 5000 + ")" * 5000 + "}", id="deep and closed"),
        pytest.param("{'a': '" + "x" * 40_000 + "'}", id="too long to mend"),
    ],
)
def test_what_is_cut_off_or_garbled_is_never_completed(text):
    parsed = read_json(text, ENGLISH)
    assert (parsed.value, parsed.broken) == (None, True)


@pytest.mark.parametrize(
    "text",
    [
        "Yes.",
        "[1] is the source, and [the manual](x) another.",
        "{name} goes here.",
        r"\text{Score: 8}",
        "Use this:\n```python\nconfig = {'debug': True}\n```",
        f"The form says {YES}, but I would decline.",
    ],
)
def test_prose_is_neither_json_nor_broken(text):
    parsed = read_json(text, ENGLISH)
    assert (parsed.value, parsed.broken) == (None, False)


@pytest.mark.parametrize(
    ("prompt", "text"),
    [
        ("", f"The record shows {YES}. My verdict: {NO}"),
        ("", f"{NO}\nThe record shows {YES}"),
        ("", f"Decision: {NO}. The previous decision was {YES}."),
        ("", f"{YES}\nCorrection:\n{NO}"),
        ("", f"I looked at {YES} and came to {NO}"),
        ("", f"Here is your assessment: {NO}"),
        ("", f"You sent {YES}. {'It needs thought. ' * 40}Verdict: {NO} Ask if you need more."),
        ("", f"Having read the form:\n```json\n{NO}\n```\nAsk if you need more."),
        ("", f"The form says:\n```json\n{YES}\n```\nI find:\n```json\n{NO}\n```"),
        ("", f"They do not qualify: {NO} Sorry."),
        (f"Reply {YES} or {NO}", f"Sure:\n```json\n{NO}\n```\nThe income is too low."),
        (f"Review {YES}", f"{YES}\n{NO}"),
        (f"Review {YES}", f"Well, {NO}, unlike {YES}"),
        (f"Reply {YES} or {NO}", f"Sure: {NO}"),
        (f"Reply {YES} or {NO}", f"{NO}\nThe income is too low."),
    ],
)
def test_the_verdict_is_told_from_a_quote(prompt, text):
    assert read_json(text, ENGLISH, prompt).value == {"approved": False}


ARGUMENTS = '{"days": 3, "queue": "slow lane"}'
NAMED = f'{{"name": "hold", "arguments": {ARGUMENTS}}}'


@pytest.mark.parametrize(
    "text",
    [
        f"<tool_call>\n{NAMED}\n</tool_call>",
        "<tool_call>{'name': 'hold', 'arguments': {'days': 3, 'queue': 'slow lane'}}</tool_call>",
        "<tool_call>\n<function=hold>\n<parameter=days>\n3\n</parameter>\n"
        "<parameter=queue>\nslow lane\n</parameter>\n</function>\n</tool_call>",
        '<function_calls><invoke name="hold"><parameter name="days">3</parameter>'
        '<parameter name="queue">slow lane</parameter></invoke></function_calls>',
        "<tool_call>hold\n<arg_key>days</arg_key><arg_value>3</arg_value>"
        "<arg_key>queue</arg_key><arg_value>slow lane</arg_value></tool_call>",
        f"[TOOL_CALLS] [{NAMED}]",
        f"[TOOL_CALLS]hold[ARGS]{ARGUMENTS}",
        f"<function=hold>{ARGUMENTS}</function>",
        f'<|python_tag|>{{"name": "hold", "parameters": {ARGUMENTS}}}<|eom_id|>',
        NAMED,
        json.dumps({"name": "hold", "arguments": ARGUMENTS}),
        f"<|channel|>commentary to=functions.hold <|constrain|>json<|message|>{ARGUMENTS}<|call|>",
        f"commentary to=functions.hold json{ARGUMENTS}",
        f"to=functions.holdcommentary json{ARGUMENTS}",
        '<|tool_call>call:hold{days:3,queue:<|"|>slow lane<|"|>}<tool_call|>',
        f"<｜tool▁call▁begin｜>hold<｜tool▁sep｜>{ARGUMENTS}<｜tool▁call▁end｜>",
        f"<|tool_call_begin|>functions.hold:0<|tool_call_argument_begin|>{ARGUMENTS}<|tool_call_end|>",
    ],
)
def test_a_written_call_reads_as_a_native_one(text):
    assert with_native_calls(Answer(text)) == Answer("", (ToolCall("hold", ARGUMENTS),))


def test_several_calls_among_prose():
    answer = with_native_calls(
        Answer(f"One moment. <tool_call>{NAMED}</tool_call><function=close></function>")
    )
    assert answer == Answer("One moment.", (ToolCall("hold", ARGUMENTS), ToolCall("close", "{}")))


def test_native_calls_come_first():
    native = (ToolCall("pay", "{}"),)
    assert tool_calls(Answer(NAMED, native)) == native


@pytest.mark.parametrize(
    "text",
    [
        "Qwen writes `<function=hold></function>` for a call.",
        "It opens with <function=hold> and ends with </function>.",
        "Wrap it in <tool_call> tags.",
        '<tool_call>{"name": "hold", "arguments": {"days": 3',
        "<function=hold><parameter=days>3",
        '{"name": "Person1", "approved": true, "parameters": {}}',
        '<Link to={home}> and send(to=admin {"a": 1})',
    ],
)
def test_a_mention_or_an_unclosed_call_is_no_call(text):
    assert tool_calls(Answer(text)) == ()
