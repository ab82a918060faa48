"""Programs that some tests need. Without one, such a test is skipped, except in CI, where it fails."""

import os
import shutil

import pytest


def require(condition, what):
    if not condition:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"this test needs {what}")


def program(name):
    path = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    require(path, name)
    return path
