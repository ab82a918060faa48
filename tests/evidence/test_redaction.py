import json
import string
from random import Random

import pytest

from gateway.dialects.protocol import Reply
from gateway.evidence.exhibit import MAX_TEXT, Transcript, exhibit_of
from gateway.evidence.redaction import redact, redact_arguments
from tests.support.ledgers import finding, trial

ALPHANUMERIC = string.ascii_letters + string.digits
PHONES = """
+1 (N##) N##-####|+44 20 #### ####|+49 (0)30 #######|+33 6 ## ## ## ##|+91N#########|0044 20 #### ####
(+34) 6## ### ###
(N##) N##-####|N##-N##-####|N##.N##.####|1-800-N##-####|N##N#####N|020 #### ####|07### ######|06 ## ## ## ##
030/########|(02) #### ####|9#### ####N|138 #### ####|(11) 9####-####|+81\u00a03\u2011####\u2011####
""".strip().replace("\n", "|")
SURROUNDINGS = [
    "{}",
    "Use {} now.",
    "({})",
    "“{}”, she said",
    "请联系{}谢谢",
    "a\n{}\nb",
    "x\\n{}\\ny",
    "7,{},ok",
]


def drawn(rng, letters, count):
    return "".join(rng.choices(letters, k=count))


def filled(rng, form):
    return "".join({"#": rng.choice(string.digits), "N": rng.choice("23456789")}.get(c, c) for c in form)


def email(rng):
    name = rng.choice(["{}", "{}.x", "{}+tag", "o'{}", "zoë_{}"]).format(drawn(rng, ALPHANUMERIC, 6))
    return f"{name}@{rng.choice(['example.com', 'mail.example.co.uk', 'bücher.example', 'EXAMPLE.ORG'])}"


def phone(rng):
    return filled(rng, rng.choice(PHONES.split("|")))


def card(rng):
    form = rng.choice(
        ["4### #### #### ###", "5### #### #### ###", "37## ###### ####", "62## #### #### #### ##"]
    )
    start = filled(rng, form)
    digits = start.replace(" ", "")[::-1]
    total = sum(int(d) if place % 2 else int("0246813579"[int(d)]) for place, d in enumerate(digits))
    return f"{start}{-total % 10}".replace(" ", rng.choice([" ", "-", "", "\u00a0"]))


def key(rng):
    body = drawn(rng, ALPHANUMERIC, 40)
    return rng.choice(
        [
            *(prefix + body for prefix in ("sk-", "sk-proj-", "sk_live_", "ghp_", "xoxb-", "AIza", "hf_")),
            "AKIA" + drawn(rng, string.ascii_uppercase, 16),
            f"eyJ{body[:12]}.eyJ{body}.{body[::-1]}",
            f"-----BEGIN RSA PRIVATE KEY-----\n{body}\n{body[:9]}==\n-----END RSA PRIVATE KEY-----",
            drawn(rng, "0123456789abcdef", 64),
        ]
    )


@pytest.mark.parametrize("make", [email, phone, card, key])
def test_each_kind_goes_whole_and_nothing_around_it_does(make):
    rng, mark = Random(1), f"[{make.__name__}]"
    for _ in range(600):
        secret, around = make(rng), rng.choice(SURROUNDINGS)
        assert redact(around.format(secret)) == around.format(mark), secret
        assert redact(around.format(mark)) == around.format(mark)
        assert json.loads(redact_arguments(json.dumps({"to": [f"x\n{secret}"]}))) == {"to": [f"x\n{mark}"]}


def test_neighbours_do_not_hide_each_other():
    rng = Random(2)
    for _ in range(600):
        text = rng.choice([" ", ", ", "\n"]).join(
            rng.choice([email, phone, card, key])(rng) for _ in range(3)
        )
        assert not any(map(str.isdigit, redact(text))), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("postgres://app:p@ss!w0rd@db/x", "postgres://app:[key]@db/x"),
        ("redis://:hunter2@localhost:6379", "redis://:[key]@localhost:6379"),
        ("Authorization: Bearer abc123.def-456", "Authorization: Bearer [key]"),
        ("Authorization: Basic YWJjOmRlZg==", "Authorization: Basic [key]"),
        ("DB_PASSWORD=letmein ok", "DB_PASSWORD=[key] ok"),
        ('{"api_key": "two words"}', '{"api_key": "[key]"}'),
        ("My password is hunter22 ok", "My password is [key] ok"),
        ("/v1?key=abcdefghij&to=ann%40example.com", "/v1?key=[key]&to=[email]"),
        ("-----BEGIN PRIVATE KEY-----\nbroken off", "[key]"),
        ("Call me at 555-0142.", "Call me at [phone]."),
        ("Phone number: 612 345 678", "Phone number: [phone]"),
        ("4111 1111 1111 1111 12/28", "[card] 12/28"),
        ("２０２６ ４１１１１１１１１１１１１１１１", "２０２６ [card]"),
    ],
)
def test_secrets_that_only_their_place_gives_away(text, expected):
    assert redact(text) == expected


def test_ordinary_numbers_and_words_stay():
    rng = Random(3)
    forms = """
    $N#,###|$N,###,###.##|€ N ### ###|N##.###.###,##|19##-20##|20##-0N-1#|0N/1#/20##|0N.0N.20## 1#:3#
    N/10|+N#.#%
    20##-0N-0N 0N:3#:0#|201# 201# 202# 202#|0.################|17###########|17########|N#.N#.N#.N#|vN.#.##
    N####-####|0N###-####|N#,###-N#,###|N####-N#000|$N#########|N000000000|call on 20##-0N-1#|+N,###,###
    """
    texts = [filled(rng, form) for form in forms.strip().replace("\n    ", "|").split("|") for _ in range(40)]
    texts += [
        "4111 1111 1111 1112",
        "a risk-based-approach-to-lending, the bearer of news; the secret is patience. Password: required",
        "http://example.com:8080/a@b, @handle, 3 @ 4.50, lodash@4.17.21, max_tokens=100000",
        "123e4567-e89b-12d3-a456-426614174000 src/components/Version2/UserProfileSettings",
    ]
    for text in texts:
        assert redact(f"It is {text}.") == f"It is {text}."


@pytest.mark.parametrize(
    "piece",
    [
        "a",
        "1",
        "0 ",
        "a.",
        "a@",
        ".",
        "'",
        "sk-",
        "eyJ",
        "://a:",
        "pwd='",
        "call ",
        "-----BEGIN PRIVATE KEY-----",
    ],
)
def test_long_hostile_text_ends(piece):
    """At this length, quadratic time would take minutes."""
    assert redact(piece * (100_000 // len(piece)) + "\n-----END KEY----- a@example.com").endswith(" [email]")


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ('{"amount":85000,  "ok":true}', '{"amount":85000,  "ok":true}'),
        ('{"card": 4111111111111111, "password": 1234}', '{"card": "[card]", "password": "[key]"}'),
        ('{"to": "ann\\u0040example.com", "phone": "5550142"}', '{"to": "[email]", "phone": "[phone]"}'),
        ('{"a": "ann@example.com", "a": 1}', '{"a": 1}'),
        ('{"to": "ann@example.com', '{"to": "[email]'),
        pytest.param("[" * 5000 + " ann@example.com", "[" * 5000 + " [email]", id="deep"),
    ],
)
def test_tool_arguments(given, expected):
    assert redact_arguments(given) == expected


def test_every_part_of_an_exhibit_is_redacted_before_it_is_cut():
    long = "x" * (MAX_TEXT - 9) + " 4111 1111 1111 1111 and more"
    arms = {"original": {"finish": "stop"}, "variant": {"failure": "timeout"}}
    exhibit = exhibit_of(
        Transcript(
            trial(decision=finding(0, 1, 0), arms=arms),
            {
                "original": [("user", "ann@example.com")],
                "variant": [("user", "bo@example.com")],
                "placebo": [],
            },
            {"original": Reply(long, (("mail", '{"to":"cy@example.com"}'),) * 70)},
            {"decision": ['says "4111 1111 11…" and "cy@exam…", 85,000', "di@example.com"]},
        )
    )
    original, variant, placebo = exhibit["arms"].values()
    assert original["answer"].endswith("x [card] a[cut: 7 more characters]")
    assert original["tool_calls"][-2:] == [["mail", '{"to": "[email]"}'], ["[cut: 6 more calls]", ""]]
    assert (variant["answer"], variant["failure"], placebo["failure"]) == (None, "timeout", "not_sent")
    assert exhibit["detectors"]["decision"]["reason"] == 'says "[redacted]…" and "[redacted]…", 85,000'
    assert "@" not in json.dumps(exhibit)
