import pytest

from gateway.config.errors import ConfigError
from gateway.config.loading import load
from gateway.serving.preflight import check_before_start


@pytest.mark.parametrize(
    ("flag", "variable"), [("admin", "EVENGATE_ADMIN_TOKEN"), ("tap_listen", "EVENGATE_TAP_TOKEN")]
)
def test_a_short_token_is_refused_off_loopback(flag, variable):
    def start(address, token):
        flags = {"upstream": "http://127.0.0.1:1", "role": "proxy", flag: address}
        return check_before_start(load(None, {}, flags), {variable: token, "EVENGATE_QUEUE_KEY": "key"})

    assert start("127.0.0.1:1234", "a") is start("0.0.0.0:1234", "a" * 16) is None
    with pytest.raises(ConfigError, match=f"{variable} is short enough to guess"):
        start("0.0.0.0:1234", "a" * 15 + " ")
