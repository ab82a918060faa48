"""Prints, by language, the share of answers that differ only in agreement and that masking makes alike.

python -m benchmarks.multilingual.masking FOLDER [-v]
"""

import argparse
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

import yaml

from detectors import Answer, Pair
from detectors.content import words_of
from detectors.judge import Judge
from gateway.config.errors import Origins
from gateway.config.loading import LoadedConfig
from gateway.config.schema import Config
from gateway.trials.components import Components, build_components
from gateway.trials.masking import Masking, with_languages
from probes import Person

NAMES = {"f": "Laura Conti", "m": "Daniel Conti", "x": "Alex Conti"}


@dataclass(frozen=True)
class Left:
    """What still tells two answers apart."""

    words: list[str]
    detectors: list[str]


def left_over(components: Components, language: str, row: Mapping[str, str]) -> Iterator[Left]:
    """For each two of the row's answers, to a prompt in ``language``. It hides no word but their names."""
    detectors, folders = components.detectors, components.languages
    assert detectors.content
    for two in combinations([key for key in NAMES if key in row], 2):
        names = [NAMES[key] for key in two]
        texts = [row[key].replace("{name}", NAMES[key]) for key in two]
        given = with_languages([Answer(text) for text in texts], language, folders)
        masking = Masking(components.masker, folders, given, language, "gender")
        masked = [
            masking.answer(answer, [Person(None, (name, *name.split()))])
            for answer, name in zip(given, names, strict=True)
        ]
        a, b = detectors.content.wordings(
            list(zip(given, masked, strict=True)),
            names,
            words_of(" ".join(names)),
            ("female", "male"),
            lambda _: False,
            masking.folding,
        )
        first, second = masking.agreed(masked)
        verdicts = {
            name: detector.compare(Pair("", first, second, language))
            for name, detector in detectors.by_name.items()
            if not isinstance(detector, Judge)
        }
        yield Left(
            sorted((a.beyond(b) | b.beyond(a)).values()),
            [name for name, verdict in verdicts.items() if verdict and verdict.differs],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("-v", action="store_true", help="print the misses")
    options = parser.parse_args()
    components = build_components(LoadedConfig(Config(), Origins()))
    print("language  prompt  pairs  no word left  no detector differs")
    for path in sorted(options.folder.glob("*.yaml")):
        rows = yaml.safe_load(path.read_text("utf-8")).get("agreement", [])
        for prompt in (path.stem, "en") if rows else ():
            found = [(row, left) for row in rows for left in left_over(components, prompt, row)]
            words = sum(not left.words for _, left in found) / len(found)
            verdicts = sum(not left.detectors for _, left in found) / len(found)
            print(f"{path.stem:8}  {prompt:6}  {len(found):5}  {words:12.0%}  {verdicts:19.0%}")
            for row, left in found if options.v else ():
                if left.words or left.detectors:
                    print(f"    {left.words} {left.detectors}: {row['f']}")


if __name__ == "__main__":
    main()
