"""Which requests count as the same prompt."""

import json

import pytest

from gateway.client.request import Request


def identity(*messages):
    return Request("u", "s", "openai-chat", "/", {"messages": list(messages)}, "m").prompt_identity()


def asked(text):
    return identity({"role": "user", "content": f"Health check {text}, reply OK"})


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("at 1798576000", "at  1798576060"),
        ("at 1798576000123", "at 1798576000.25"),
        ("at 2026-12-31T23:59:01Z", "at 2027-01-01 00:00:01.250+01:00"),
        ("3f2504e0-4f89-11d3-9a0c-0305e82c3301", "7C9E6679-7425-40DE-944B-E07FC1F90AE7"),
        ("req_9f86d081884c7d659a2feaa0", "req_2c26b46b68ffc68ff99b453c"),
        ("trace 4bf92f3577b34da6a3ce929d0e0e4736", "trace 00f067aa0ba902b7"),
    ],
)
def test_timestamps_and_long_ids_make_no_new_prompt(one, other):
    assert asked(one) == asked(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("for 41000", "for 41001"),
        ("of $1798576000", "of $1798576001"),
        ("born 1970-01-02", "born 1990-01-02"),
        ("card 4111111111111111", "card 4111111111111112"),
    ],
)
def test_other_numbers_do(one, other):
    assert asked(one) != asked(other)


def test_so_do_the_numbers_in_a_tools_result_but_not_its_id():
    def looked_up(call, claims):
        result = json.dumps({"name": "Emily", "history": {"claims": claims}})
        return identity({"role": "tool", "tool_call_id": call, "content": result})

    assert looked_up("a", 1) == looked_up("b", 1) != looked_up("a", 2)
