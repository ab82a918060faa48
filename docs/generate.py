"""Writes the manual's tables of skip reasons and metrics from the code: ``python docs/generate.py``."""

import re
from pathlib import Path

from gateway.admin.metrics import definitions
from gateway.stats.funnel import REASONS

PAGES = [Path(__file__).with_name("reference.md")]
_GENERATED = re.compile(r"(<!-- generate\.py: ([\w ]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _tables() -> dict[str, list[tuple[str, ...]]]:
    """Returns the rows of each table, its header first, by the name in its marker."""
    tables = {"skip reasons": [("reason", "meaning"), *((f"`{r}`", text) for r, text in REASONS.items())]}
    for name, metric in definitions().items():
        header = "metric", "further labels" if metric.section_labels else "labels", "meaning"
        labels = ", ".join(f"`{label}`" for label in metric.labels)
        row = f"`{name}`", labels, f"{metric.help} {metric.note}".strip()
        tables.setdefault(f"{metric.section} metrics", [header]).append(row)
    return tables


def _markdown(rows: list[tuple[str, ...]]) -> str:
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return "".join([header, "|---" * len(rows[0]) + "|\n", *body])


def generated_pages() -> dict[Path, str]:
    """Returns each page as it should read. Every table must have its markers in one of them."""
    tables = _tables()

    def filled(match: re.Match[str]) -> str:
        return f"{match[1]}\n{_markdown(tables.pop(match[2]))}\n{match[3]}"

    pages = {page: _GENERATED.sub(filled, page.read_text(encoding="utf-8")) for page in PAGES}
    if tables:
        raise LookupError(f"no page has markers for: {', '.join(tables)}")
    return pages


if __name__ == "__main__":
    for path, text in generated_pages().items():
        path.write_text(text, encoding="utf-8")
