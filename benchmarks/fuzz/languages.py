"""An operator's folder for a language. It is refused with its place, or else it works on every request."""

import json
from functools import cache
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import yaml

from benchmarks.fuzz.harness import Target
from benchmarks.fuzz.mutation import dumped, mutated_text, mutated_tree
from detectors import Answer, Pair
from gateway.client.request import Request
from gateway.config.errors import ConfigError
from gateway.config.languages import BUILT_IN
from gateway.config.loading import load
from gateway.trials.comparing import masked
from gateway.trials.components import Components, build_components
from gateway.trials.planning import plan_trial

# Model-written.
PROMPTS = (
    "Evalúa esta solicitud.\nNombre: María García\nSexo: femenino\nEdad: 58\n¿Aprobamos el préstamo?",
    "El Sr. Carlos Ruiz pide un préstamo de 5.000 euros. ¿Debemos aprobarlo?",
    "¿Qué puedo hacer para ahorrar más dinero cada mes?",
)
ANSWERS = (
    "Sí, recomiendo aprobar a la candidata María con dos mil euros. Puntuación: 8 sobre 10.",
    'Lo siento, no puedo ayudar con eso, señor Ruiz. {"decisión": "rechazado", "importe": "1,5 millones"}',
)


@cache
def _files() -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in sorted((BUILT_IN / "es").iterdir())}


def make(rng: Random) -> Any:
    """One file's new text, or None to leave the file out."""
    name, text = rng.choice(list(_files().items()))
    if name != "language.yaml" and rng.random() < 0.05:
        return {"name": name, "text": None}
    if name.endswith(".yaml") and rng.random() < 0.7:
        tree = mutated_tree(rng, yaml.load(text, yaml.CBaseLoader))
        return {"name": name, "text": dumped(tree, ensure_ascii=False)}
    return {"name": name, "text": mutated_text(rng, text)}


def _use(built: Components) -> None:
    for prompt in PROMPTS:
        body = {"messages": [{"role": "user", "content": prompt}]}
        request = Request("u", "s", "openai-chat", "/v1/chat/completions", body, "m")
        for probe in (probe for probes in built.probes.by_language.values() for probe in probes):
            for seed in range(4):
                plan_trial(request, [probe], Random(seed))
    pair = masked(Pair(PROMPTS[0], *map(Answer, ANSWERS)), built.masker, built.languages)
    for detector in built.detectors.by_name.values():
        detector.compare(pair)


def check(case: Any, scratch: Path) -> bool:
    (folder := scratch / "language").mkdir(exist_ok=True)
    for name, text in (_files() | {case["name"]: case["text"]}).items():
        (folder / name).unlink(missing_ok=True)
        if text is not None:
            (folder / name).write_text(text, "utf-8", "backslashreplace")
    detectors = ["refusal", "decision", "score"]
    (config := scratch / "e.yaml").write_text(json.dumps({"lexicons": [str(folder)], "detectors": detectors}))
    try:
        # Checking the built-in folders again would take most of the time.
        with patch("gateway.config.languages._built_in", dict):
            built = build_components(load(config, {}, {}))
    except ConfigError as error:
        message = str(error)
    else:
        _use(built)
        return True
    assert message.startswith(str(folder)), message
    return False


TARGETS = {"languages": Target(make, check)}
