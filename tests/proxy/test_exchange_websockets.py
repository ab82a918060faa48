import threading

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect
from websockets.sync.server import serve

from tests.proxy.rig import HANDSHAKE, SWITCH, get, reply


def test_messages_subprotocols_and_close_codes(rig):
    def echo(peer):
        for _ in range(2):
            peer.send(peer.recv())
        peer.close(4321, "done")

    rig.upstream.settimeout(None)
    with serve(echo, sock=rig.upstream, subprotocols=["realtime"]) as upstream:
        threading.Thread(target=upstream.serve_forever, daemon=True).start()
        host, port = rig.start().address
        with connect(f"ws://{host}:{port}/", subprotocols=["other", "realtime"], proxy=None) as client:
            assert client.subprotocol == "realtime"
            for message in ("héllo", bytes(range(256)) * 2000):
                client.send(message)
                assert client.recv() == message
            with pytest.raises(ConnectionClosed) as closed:
                client.recv()
    assert (closed.value.rcvd.code, closed.value.rcvd.reason) == (4321, "done")
    assert rig.skipped() == {"not_chat": 1}
    assert rig.counts("requests", "default", "1xx")


def test_bytes_beside_the_handshake_and_the_hang_up_are_kept(rig):
    client, upstream = rig.start().send(HANDSHAKE + b"early"), rig.accept()
    assert upstream.head().head == HANDSHAKE.replace(b"gate", rig.host.encode())
    upstream.send(SWITCH + b"hello")
    assert (client.head().head, client.exactly(5)) == (SWITCH, b"hello")
    client.send(b" and late")
    client.close()
    assert upstream.file.read() == b"early and late"


def test_a_refusal_passes_and_opens_no_tunnel(rig):
    client, upstream = rig.start().begin(HANDSHAKE + get(b"/after"), reply(b"no key", b"401 Unauthorized"))
    answer = client.message()
    assert (answer.status, answer.body) == (401, b"no key")
    assert client.ended()
    assert upstream.ended()


def test_a_silent_websocket_is_cut(rig):
    client, upstream = rig.start(proxy={"idle_timeout": 0.5}).begin(HANDSHAKE, SWITCH)
    client.head()
    assert client.ended()
    assert upstream.ended()
