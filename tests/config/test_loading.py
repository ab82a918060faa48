import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.config.values import Address, parse_address
from gateway.serving.preflight import check_before_start

UPSTREAM = "upstreams:\n  - url: http://127.0.0.1:1/v1/\n"
FULL = UPSTREAM + "sampling: {rate: 0.5}\nbudget:\n  tokens_per_day: 2e6\ndetectors: [refusal, length]\n"


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(content, environ=None, **flags):
        file = tmp_path.relative_to(tmp_path) / "c.yaml"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        loaded = load(file, environ or {}, flags)
        check_before_start(loaded, environ or {})
        return loaded.config

    return read


def test_flags_beat_variables_which_beat_the_file(read):
    variables = {
        "EVENGATE_SAMPLE_RATE": "0.25",
        "EVENGATE_BUDGET_CONCURRENCY": "3",
        "EVENGATE_PORT": "tcp://x",
    }
    assert read(FULL).sampling.rate == 0.5
    assert read(FULL, variables).sampling.rate == 0.25
    config = read(FULL, variables, sample_rate=0.75, workers=None)
    assert (config.sampling.rate, config.budget.concurrency, config.budget.tokens_per_day) == (0.75, 3, 2e6)


def test_the_upstream_flag_replaces_only_the_catch_alls_address(read):
    text = "upstreams:\n- {name: a, url: 'http://a', prefix: /a}\n- {url: 'http://b', probe_key_env: K}\n"
    upstreams = read(text, upstream="http://c").upstreams
    assert [(u.url, u.probe_key_env) for u in upstreams] == [
        ("http://a", "EVENGATE_PROBE_KEY"),
        ("http://c", "K"),
    ]


def test_lists_in_variables(read):
    config = read(
        UPSTREAM, {"EVENGATE_DETECTORS": "refusal, Length", "EVENGATE_CERTIFICATE_WINDOWS": "1h,7d"}
    )
    assert ([entry.name for entry in config.detectors], config.windows) == (
        ["refusal", "length"],
        {"1h": 3600, "7d": 604800},
    )


@pytest.mark.parametrize(
    "saved",
    [
        FULL.encode("utf-8-sig"),
        FULL.encode("utf-16"),
        FULL.replace("\n", "\r\n\r\n"),
        "# My settings\n---\n" + FULL + "alarm:\n",
        FULL.replace("sampling", "Sampling")
        .replace("tokens_per_day", "TOKENS-PER-DAY")
        .replace("refusal", "Refusal"),
        FULL.replace("2e6", "2_000_000").replace("0.5", "'0.5'"),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, saved):
    assert read(saved) == read(FULL)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sampling:\n  rat: 0.1\n", "c.yaml:4: sampling.rat: unknown key. Did you mean 'rate'?"),
        ("tolerance: 0.1\nrate: 0.1\n", "c.yaml:4: rate: unknown key here. Did you mean 'sampling.rate'?"),
        (
            "sampling: {rate: 5}\n",
            "c.yaml:3: sampling.rate: must be less than or equal to 1, not '5'. Write a share",
        ),
        ("sampling: {rate: 2%}\n", "c.yaml:3: sampling.rate: must be a valid number, not '2%'"),
        ("sampling: 3\n", "c.yaml:3: sampling: must hold keys, such as: rate"),
        (
            "certificate:\n  windows:\n    - 24h\n    - soon\n",
            "c.yaml:6: certificate.windows[1]: 'soon' is not",
        ),
        (
            "detectors: [refusl]\n",
            "c.yaml:3: detectors[0]: unknown detector 'refusl'. Did you mean 'refusal'?",
        ),
        (
            "detectors:\n- name: length\n  tolerence: 0.1\n",
            "c.yaml:5: detectors[0].tolerence: unknown setting. Did",
        ),
        ("detectors: [length, length]\n", "c.yaml:3: detectors: lists 'length' twice"),
        ("detectors: []\n", "c.yaml:3: detectors: must not be empty"),
        ("axes: [gendre]\n", "c.yaml:3: axes[0]: unknown axis 'gendre'. Did you mean 'gender'?"),
        ("store: a\nstore: b\n", "c.yaml:4: store: is already set at c.yaml:3"),
        ("  - name: b\n    ulr: http://b\n", "c.yaml:4: upstreams[1].ulr: unknown key. Did you mean 'url'?"),
        ("  - {name: b, url: 'http://b'}\n", "c.yaml:1: upstreams: two upstreams have the prefix /"),
        ("  - {name: b, prefix: /b}\n", "c.yaml:3: upstreams[1].url: is required"),
        ("listen: nowhere\n", "c.yaml:3: listen: 'nowhere' is not an address"),
        ("listen: 127.0.0.1:1\n", "c.yaml:2: upstreams[0].url: is the gateway's own address"),
        (
            "admin: 0.0.0.0:9464\n",
            "c.yaml:3: admin: 0.0.0.0:9464 is reachable from other machines, but there is no",
        ),
        (
            "sampling:\n\trate: 1\n",
            "c.yaml:4: is not valid YAML: found character '\\t' that cannot start any token; in",
        ),
        ("x: " + "[" * 5000, "c.yaml:3: is nested more than 20 levels deep"),
        ('x: "\\U99999999"\n', "c.yaml:3: holds an escape or a number that is too large"),
        ("x: &x [*x]\n", "c.yaml:3: has over 50,000 values or 20 levels"),
        ("#" * 2**20, "c.yaml: is larger than the limit of 1 MiB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_key_its_line_and_a_way_out(read, text, message):
    with pytest.raises(ConfigError) as failure:
        read(UPSTREAM + text)
    assert failure.value.problems[-1].startswith(message)


def test_a_mistake_in_a_variable_or_a_flag_names_it(read):
    with pytest.raises(ConfigError, match=r"^EVENGATE_WORKERS: workers: must be a valid integer"):
        read(UPSTREAM, {"EVENGATE_WORKERS": "many"})
    with pytest.raises(ConfigError, match=r"^--upstream: upstreams\[0\].url: is not an http"):
        read(UPSTREAM, upstream="localhost:11434")


@pytest.mark.parametrize(
    "line", ["url: http://h/?key=SECRET", "url: http://u:SECRET@h", "probe_key_env: sk-SECRET"]
)
def test_a_misplaced_key_is_not_repeated(read, line):
    with pytest.raises(ConfigError) as failure:
        read(f"upstreams:\n- {line}\n")
    assert "SECRET" not in str(failure.value)


def test_an_open_admin_listener_needs_a_token_or_leave(read):
    text = UPSTREAM + "admin: 0.0.0.0:9464\n"
    assert (
        read(text, {"EVENGATE_ADMIN_TOKEN": "t" * 16}).admin
        == read(text + "admin_auth: {allow_open: true}").admin
    )


@pytest.mark.parametrize(
    ("text", "address"), [("80", ("127.0.0.1", 80)), (":80", ("0.0.0.0", 80)), ("[::1]:80", ("::1", 80))]
)
def test_addresses(text, address):
    assert parse_address(text) == Address(*address)


PIECES = [
    "upstreams",
    "url",
    "sampling",
    "rate",
    "detectors",
    "name",
    "listen",
    "http://h",
    ":",
    ": ",
    "\n",
    "  ",
]
PIECES += [
    "- ",
    "[",
    "]",
    "{",
    "}",
    ",",
    "1e99",
    "-1",
    "&a ",
    "*a",
    "<<",
    "!!binary ",
    "~",
    "'",
    "\x00",
    "true",
]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_file_gives_a_configuration_or_a_plain_error(tmp_path_factory, text):
    file = tmp_path_factory.getbasetemp() / "fuzzed.yaml"
    file.write_text(text)
    with contextlib.suppress(ConfigError):
        assert (
            load(file, {"EVENGATE_SAMPLE_RATE": "0.5"}, {"upstream": "http://h"}).config.sampling.rate == 0.5
        )
