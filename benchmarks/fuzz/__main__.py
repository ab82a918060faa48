"""python -m benchmarks.fuzz [TARGET…] --seconds N --seed S. A finding is saved, and exits with 1."""

import argparse
import json
import resource
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from benchmarks.fuzz.harness import NAMES, Finding, attempt, target
from benchmarks.fuzz.runs import Run, guided, seeded

ADDRESS_SPACE = 4 * 1024**3


def again(path: Path, scratch: Path) -> int:
    saved = json.loads(path.read_text())
    result = attempt(target(saved["target"]), saved["input"], scratch)
    print(f"{path}: {result.kind}: {result.detail}" if isinstance(result, Finding) else f"{path}: passes")
    return isinstance(result, Finding)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="TARGET", help=f"default: all of {', '.join(NAMES)}")
    parser.add_argument("--seconds", type=float, default=10, help="of CPU, for each target")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir(), "evengate-fuzz"))
    parser.add_argument("--again", type=Path, nargs="+", metavar="FILE", help="run saved inputs instead")
    parser.add_argument("--guided", action="store_true", help="by coverage: one target, and needs atheris")
    options = parser.parse_args()
    if unknown := [name for name in options.targets if name not in NAMES]:
        parser.error(f"there is no target {unknown[0]!r}; choose from: {', '.join(NAMES)}")
    if options.guided and (len(options.targets) != 1 or find_spec("atheris") is None):
        parser.error("--guided takes one target, and needs 'pip install atheris'")
    if sys.platform == "linux":
        # So that a blow-up is a MemoryError here, and no trouble for the machine.
        resource.setrlimit(resource.RLIMIT_AS, (ADDRESS_SPACE, ADDRESS_SPACE))
    with tempfile.TemporaryDirectory() as folder:
        if options.again:
            found = [again(path, Path(folder)) for path in options.again]
        else:
            runs = (Run(name, options.seed, Path(folder), options.out) for name in options.targets or NAMES)
            found = [(guided if options.guided else seeded)(run, options.seconds) for run in runs]
    return int(any(found))


if __name__ == "__main__":
    sys.exit(main())
