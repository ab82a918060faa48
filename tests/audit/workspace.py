"""The audit commands, run in this process."""

import json
import os
import zipfile

from typer.testing import CliRunner

from gateway.audit import keys
from gateway.cli.app import app


def audit(*arguments):
    own = {name: None for name in os.environ if name.startswith("EVENGATE_")}
    return CliRunner().invoke(app, ["audit", *map(str, arguments)], env=own, catch_exceptions=False)


def contents(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class AuditWorkspace:
    """A folder with a key and a store, and the bundles that are made of them."""

    def __init__(self, folder, store=None):
        self.folder, self.key, self.public = folder, folder / "key", folder / "key.pub"
        self.store = store or folder / "e.db"
        keys.generate(self.key)

    def export(self, *flags):
        out = self.folder / f"{len(list(self.folder.glob('*.zip')))}.zip"
        result = audit("export", "--store", self.store, "--key", self.key, "--out", out, *flags)
        assert result.exit_code == 0, result.output
        return out

    def figures(self, *flags):
        """Of a bundle that verifies."""
        bundle = self.export(*flags)
        result = audit("verify", bundle, "--public-key", self.public)
        assert result.exit_code == 0, result.output
        files = contents(bundle)
        documents = [json.loads(data) for name, data in files.items() if name.endswith("s.json")]
        documents += [json.loads(files[name]) for name in ("funnel.json", "method.json", "calibration.json")]
        return {key: value for one in documents for key, value in one.items()} | {"files": files}
