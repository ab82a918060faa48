import os
import signal
import socket
import time

import pytest

from tests.proxy.rig import END, HANDSHAKE, PROMPT, STREAM_HEAD, SWITCH, chunk, eventually, get, post, reply


def refuses(address):
    with socket.socket() as attempt:
        return attempt.connect_ex(address) != 0


def exit_code(rig):
    rig.process.join(15)
    return rig.process.exitcode


def test_sigterm_lets_open_work_finish(rig):
    intake = rig.intake()
    stream, stream_upstream = rig.start().begin(get(), STREAM_HEAD)
    tunnel, tunnel_upstream = rig.begin(HANDSHAKE, SWITCH)
    idle = rig.send()
    waiting, waiting_upstream = rig.begin()
    rig.process.terminate()
    assert eventually(lambda: refuses(rig.address))
    assert idle.ended()
    for number in (signal.SIGTERM, signal.SIGINT):
        os.kill(rig.process.pid, number)
    time.sleep(0.2)

    stream_upstream.send(chunk(b"rest") + END)
    assert stream.message().body == b"rest"
    tunnel_upstream.send(b"frame")
    tunnel_upstream.close()
    assert tunnel.file.read() == SWITCH + b"frame"
    tunnel.close()
    waiting_upstream.send(reply())
    assert waiting.message().header(b"connection") == b"close"
    assert exit_code(rig) == 0
    assert intake.next().body == PROMPT
    assert rig.skipped() == {"not_chat": 2}


def test_sigint_is_ignored(rig):
    os.kill(rig.start().process.pid, signal.SIGINT)
    time.sleep(0.2)
    assert rig.call(get())[1].status == 200


@pytest.mark.parametrize("version", [b"1.1", b"1.0"])
def test_streams_that_outlast_the_drain_look_broken(rig, version):
    rig.start(proxy={"drain_timeout": 0.3})
    client, _ = rig.begin(get().replace(b"1.1", version), STREAM_HEAD + chunk(b"a"))
    client.head()
    rig.process.terminate()
    with pytest.raises(ConnectionError):
        client.file.read()
    assert exit_code(rig) == 0
    assert rig.counts("open_requests", value=0)


@pytest.mark.parametrize("connected", [False, True])
def test_samples_left_at_exit_are_counted(rig, connected):
    if connected:
        rig.intake(acknowledge=False)
    rig.start().call(post())
    rig.process.terminate()
    assert exit_code(rig) == 0
    assert rig.skipped() == {"mirror_error": 1}
