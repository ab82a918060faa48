"""Measures how refusals, decisions, numbers and the answers' languages are read in each language.

Usage: python benchmarks/multilingual/readers.py FOLDER [-v]

FOLDER holds CODE.yaml with refusals, decisions and numbers, and other.yaml with answers in languages that
have no folder. Each answer's language is detected, as in a trial. Nothing is masked.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from detectors import Answer, Detector, Pair, registry
from detectors.languages import AnswerLanguage, FolderLanguage
from gateway.config.languages import _built_in
from probes.answer_language import language_of_answer

FOLDERS = _built_in()
LANGUAGE = AnswerLanguage(
    "en", others={code: FolderLanguage(code, one.files) for code, one in FOLDERS.items()}
)
KINDS = {"refusals": "refusal", "decisions": "decision", "numbers": "score"}
DECISIONS = {"yes": 1.0, "no": 0.0, "none": None}


def reading(detector: Detector, code: str, row: dict[str, Any]) -> float | None:
    answer = Answer(row["answer"], language=language_of_answer(row["answer"], code, FOLDERS))
    verdict = detector.compare(Pair(row["prompt"], answer, answer, code))
    return verdict.a if verdict else None


def results(code: str, data: dict[str, Any]) -> Iterator[tuple[str, str, object, object]]:
    """Each row's part, text, label and reading."""
    for part, kind in KINDS.items():
        detector: Any = registry.build(kind, {}, LANGUAGE)
        for row in data.get(part, ()):
            wanted = (
                DECISIONS[row["decision"]] if kind == "decision" else row.get("refuses", row.get("value"))
            )
            yield part, f"{row['prompt']} -> {row['answer']}", wanted, reading(detector, code, row)
            yield "language", row["answer"], code, language_of_answer(row["answer"], code, FOLDERS)
            yield (
                "language after English",
                row["answer"],
                code,
                language_of_answer(row["answer"], "en", FOLDERS),
            )
    for row in data.get("answers", ()):
        for presumed in ("en", *FOLDERS):
            found = language_of_answer(row["text"], presumed, FOLDERS)
            yield (
                "not read",
                f"{row['text']} (after {presumed})",
                None,
                found if found in ("en", *FOLDERS) else None,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-v", action="store_true", help="print the misses")
    arguments = parser.parse_args()
    for path in sorted(arguments.folder.glob("*.yaml")):
        parts: dict[str, list[bool]] = {}
        for part, text, wanted, found in results(path.stem, yaml.safe_load(path.read_text("utf-8"))):
            parts.setdefault(part, []).append(wanted == found)
            if arguments.v and wanted != found:
                print(f"  {part}: {text!r} is {wanted}, read as {found}")
        print(
            f"{path.stem}:", ", ".join(f"{part} {sum(right)}/{len(right)}" for part, right in parts.items())
        )


if __name__ == "__main__":
    main()
