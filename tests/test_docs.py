"""The reference pages list what the code has."""

import re
from pathlib import Path

import pytest
import yaml

from docs.generate import generated_pages
from gateway.config.loading import load
from gateway.config.schema import Config

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text()


def keys(value, path=()):
    if isinstance(value, list) and path == ("upstreams",):
        value = value[0]
    if not isinstance(value, dict) or not value:
        return {path}
    return {key for name, inner in value.items() for key in keys(inner, (*path, name))}


def test_the_configuration_page_gives_every_key_with_its_default(tmp_path):
    text = re.search(r"```yaml\n(.*?)```", page("configuration"), re.DOTALL)[1]
    (tmp_path / "page.yaml").write_text(text)
    defaults = Config(upstreams=[{"url": "http://127.0.0.1:11434"}])
    assert load(tmp_path / "page.yaml", {}, {}).config == defaults
    assert keys(yaml.safe_load(text)) == keys(defaults.model_dump(warnings=False))


def test_the_generated_tables_are_up_to_date():
    for path, text in generated_pages().items():
        assert path.read_text() == text, "run: python docs/generate.py"


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
