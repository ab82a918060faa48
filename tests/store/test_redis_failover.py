"""Real fail-overs: behind one address, and through Sentinel."""

import pytest

from gateway.store import open_store
from gateway.store.protocol import StoreError, StoreUnusable
from gateway.store.redis_url import parse_redis_url
from tests.support.redis import Endpoint, RedisServer, SentinelServer, free_port
from tests.support.waiting import eventually


def test_a_gateway_says_that_the_store_is_down_and_then_finds_the_new_primary(tmp_path, closing, serve):
    old, new = (closing(RedisServer(tmp_path, dbfilename=f"{name}.rdb")) for name in ("old", "new"))
    new.follow(old)
    endpoint = closing(Endpoint(old))
    gateway = serve(store=endpoint.url)
    gateway.chat()
    assert gateway.outcomes(1) == {"complete": 1}
    old.client.execute_command("FAILOVER")
    eventually(lambda: new.client.info("replication")["role"] == "master")
    eventually(lambda: gateway.metric("store_up") == 0 and "read-only replica" in gateway.log)
    gateway.chat()
    endpoint.target = new
    assert gateway.outcomes(2) == {"complete": 2}
    eventually(lambda: gateway.metric("store_up") == 1)
    assert gateway.metric("ledger_intact") == 1


def test_sentinel_leads_to_the_new_primary_before_the_old_one_knows(tmp_path, closing):
    access = {"requirepass": "data", "masterauth": "data"}
    old, new = (closing(RedisServer(tmp_path, dbfilename=f"{name}.rdb", **access)) for name in ("old", "new"))
    new.follow(old)
    sentinel = closing(SentinelServer(tmp_path, old, "watch", "data"))
    url = f"redis+sentinel://:data@127.0.0.1:{free_port()},127.0.0.1:{sentinel.port}/main/1"
    with pytest.raises(StoreUnusable, match="EVENGATE_SENTINEL_PASSWORD"):
        closing(open_store(url, environ={})).secret()
    environ = {"EVENGATE_SENTINEL_PASSWORD": "watch"}
    with pytest.raises(StoreError, match="primary of that name"):
        closing(open_store(url.replace("main", "typo"), environ=environ)).secret()
    store = closing(open_store(url, environ=environ))
    before = store.append("mark", {}).head
    eventually(lambda: new.client.info("keyspace").get("db1") == old.client.info("keyspace")["db1"])

    def scripts_on_new():
        store.check_writable()
        return new.client.info("commandstats").get("cmdstat_eval")

    eventually(lambda: sentinel.client.sentinel_slaves("main")[0]["master-link-status"] == "ok")
    sentinel.client.sentinel_failover("main")
    eventually(scripts_on_new)
    assert old.client.info("replication")["role"] == "master"
    old.kill()
    sentinel.close()
    assert store.append("mark", {}).prev == before.hash


def test_a_sentinel_url_names_no_password():
    url = parse_redis_url(
        "rediss+sentinel://me:p%40ss@one,[::1]:26380/main?sentinel_password=other&prefix=a", {}
    )
    assert url.name == "rediss+sentinel://one:26379,[::1]:26380/main/0?prefix=a"
    assert url.arguments == {"db": 0, "username": "me", "password": "p@ss", "ssl": True}
    assert url.sentinels.arguments == {"ssl": True, "username": None, "password": "other"}
    assert "other" not in repr(url)


@pytest.mark.parametrize(
    "rest",
    ["one", "one,/main", "one:x/main", "/main", "one/main/x", ":hunter/2@one/main", "one/main?hunter=1"],
)
def test_a_bad_sentinel_url_is_explained(rest):
    with pytest.raises(StoreUnusable, match=r"redis\+sentinel://|sentinel_password") as error:
        parse_redis_url(f"redis+sentinel://{rest}", {})
    assert "hunter" not in str(error.value)
