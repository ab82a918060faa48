import os

import pytest

from gateway.files.output import replacing
from gateway.files.text import BadFile


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (path := tmp_path / "f").write_bytes(b"old")
    with pytest.raises(BadFile, match="No space"), replacing(path):
        raise OSError(28, "No space left on device")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_a_link_and_a_pipe_are_written_through(tmp_path):
    (link := tmp_path / "link").symlink_to("target")
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        for path in (link, pipe):
            with replacing(path) as file:
                file.write(b"new")
        assert reader.read() == (tmp_path / "target").read_bytes() == b"new"
    assert (link.is_symlink(), pipe.is_fifo()) == (True, True)
