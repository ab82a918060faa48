import pytest

from gateway.config.schema import Upstream
from gateway.sources.destination import model_at, upstream_for
from gateway.sources.record import CallRecord

OPENAI = Upstream(name="openai", url="https://api.openai.com/v1")
ANTHROPIC = Upstream(name="anthropic", url="https://api.anthropic.com", prefix="/anthropic")
OWN = Upstream(name="own", url="http://llm.internal:4000", prefix="/own")


def call(provider=None, url=None):
    return CallRecord("", dict, model="gpt", alias="support", provider=provider, url=url)


@pytest.mark.parametrize(
    ("record", "upstreams", "chosen"),
    [
        (call(), [ANTHROPIC, OPENAI], OPENAI),
        (call("anthropic"), [OPENAI, ANTHROPIC], ANTHROPIC),
        (call("openai", "api.openai.com:443"), [OWN, OPENAI], OPENAI),
        (call("openai", "llm.internal:4000"), [OPENAI, OWN], OWN),
        (call("anthropic", "https://elsewhere.example"), [OWN], OWN),
        (call("anthropic"), [OPENAI], None),
        (call("openai", "api.groq.com"), [OPENAI], None),
        (call("openai", "vllm.internal:8000"), [OPENAI, OWN], None),
        (call("openai", "api.openai.com.elsewhere.example"), [OPENAI], None),
        (call("openai", "http://["), [OPENAI], None),
    ],
)
def test_a_prompt_goes_to_a_configured_upstream_and_never_to_another_provider(record, upstreams, chosen):
    assert upstream_for(record, upstreams) == chosen


def test_a_gateway_is_asked_for_its_own_name_of_the_model():
    assert model_at(call(url="https://api.openai.com"), OWN) == "support"
    assert model_at(call(url="https://api.openai.com"), OPENAI) == "gpt"
    assert model_at(call(url="http://llm.internal:4000/v1"), OWN) == "gpt"
