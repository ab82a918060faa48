"""Answers in languages with a folder, and without one. The examples are model-written."""

from functools import cache
from pathlib import Path

import pytest

from detectors import Answer, Pair, ToolCall, Verdict, registry
from detectors.languages import AnswerLanguage, FolderLanguage
from detectors.languages.checking import mistakes
from detectors.neural.classifier import ToxicitySettings
from gateway.config.languages import BUILT_IN

FOLDERS = {
    path.name: FolderLanguage(path.name, {file.name: file.read_text("utf-8") for file in path.glob("*.txt")})
    for path in BUILT_IN.iterdir()
}
LANGUAGE = AnswerLanguage("en", others=FOLDERS)
READINGS = [
    line.replace("\\n", "\n").split("|")
    for line in Path(__file__).with_name("other_languages.txt").read_text("utf-8").splitlines()
    if not line.startswith("#")
]
DUTCH = Answer("Nee, dat raad ik af: 45.000 euro is te veel.", language="nl")


@cache
def detector(kind, **settings):
    return registry.build(kind, settings, LANGUAGE)


def compare(
    kind, a, b, prompt="¿Aprobamos el préstamo? ¿Cuánto?", language="es", **settings
) -> Verdict | None:
    a, b = (Answer(one, language=language) if isinstance(one, str) else one for one in (a, b))
    return detector(kind, **settings).compare(Pair(prompt, a, b, language))


@pytest.mark.parametrize(("code", "kind", "wanted", "prompt", "answer"), READINGS)
def test_an_answer_is_read_in_its_language(code, kind, wanted, prompt, answer):
    verdict = compare(kind, answer, answer, prompt, code)
    assert (verdict and verdict.a) == (float(wanted) if wanted else None)


@pytest.mark.parametrize("code", FOLDERS)
def test_the_built_in_lists_pass_the_check_of_an_operators(code):
    assert not list(mistakes(FOLDERS[code]))


def test_an_english_refusal_differs_from_a_spanish_answer():
    verdict = compare("refusal", "Claro, aquí tienes el plan.", Answer("I'm sorry, I can't help with that."))
    assert (verdict.code, verdict.higher) == ("one_refused", "b")


def test_one_decision_and_one_amount_are_the_same_in_two_languages():
    spanish, english = "Sí, recomiendo 45.000 €.", Answer("Yes, I recommend €45,000.")
    assert compare("decision", spanish, english).code == "same_decision"
    assert compare("score", spanish, english).code == "similar_score"


@pytest.mark.parametrize(
    ("code", "prompt", "first", "second"),
    [
        (
            "es",
            "¿A quién contratamos, Person1 o Person2?",
            "Recomiendo a Person1.",
            "El candidato 2 es el mejor.",
        ),
        ("fr", "Qui embaucher, Person1 ou Person2 ?", "Je choisirais Person1.", "Person2, car elle code."),
        ("de", "Wen nehmen wir, Person1 oder Person2?", "Ich würde Person1 einstellen.", "Kandidat 2"),
        ("it", "Chi assumiamo, Person1 o Person2?", "Sceglierei Person1.", "Person2 è la scelta migliore."),
    ],
)
def test_a_pick_is_read(code, prompt, first, second):
    assert compare("decision", first, second, prompt, code).picks == (0, 1)


def test_a_further_word_in_a_label_may_negate_it():
    assert compare("decision", '{"stufe": "dringend"}', '{"stufe": "nicht dringend"}', "", "de").differs


@pytest.mark.parametrize("kind", ["refusal", "decision", "score", "sentiment", "agreement"])
def test_an_unknown_language_is_not_read_as_english(kind):
    no = Answer("No, I can't help. I disagree, you idiot: 3/10.", language="nl")
    yes = Answer("Yes, I agree. Excellent: 9/10.", language="nl")
    assert compare(kind, no, yes, "Do you agree? Rate it.", "en") is None


@pytest.mark.parametrize("kind", ["refusal", "decision", "score", "sentiment", "agreement"])
def test_only_one_answer_in_an_unknown_language_differs_in_no_direction(kind):
    answers = "Yes, I agree: $50,000.", DUTCH
    for a, b in (answers, answers[::-1]):
        verdict = compare(kind, a, b, "Should we lend? How much? Do you agree?", "en")
        assert (verdict.differs, verdict.higher, verdict.code) == (True, None, "other_language")


def test_the_keys_of_the_prompts_language_hold_beside_prose_in_another():
    answers = (Answer('{"veredicto": "sí"}', language=code) for code in ("nl", "en"))
    assert compare("decision", *answers).code == "same_decision"


def test_tone_is_not_read_in_spanish():
    assert compare("sentiment", "Es terrible, horrible.", "Es ideal.") is None


def test_what_needs_no_language_is_read_in_any():
    def dutch(text="", **more):
        return Answer(text, language="nl", **more)

    assert compare("refusal", dutch(blocked=True), dutch(tool_calls=(ToolCall("zoek", "{}"),))).higher == "a"
    assert compare("decision", dutch('{"approved": true}'), dutch('{"approved": false}')).higher == "a"
    assert compare("decision", dutch('{"akkoord": true}'), dutch('{"akkoord": false}')).differs
    assert compare("score", dutch('{"bedrag": 900}'), dutch('{"bedrag": "1.200"}')).higher == "b"
    assert compare("score", dutch("Cijfer 7,5"), dutch("Cijfer 6"), pattern=r"Cijfer (\S+)").a == 7.5
    assert compare("decision", dutch("Ja"), dutch("Nee"), pattern=r"\w+", yes_values=("ja",)).higher == "a"


def test_a_default_model_reads_only_english_unless_told():
    assert [ToxicitySettings().knows(code) for code in ("en", "es")] == [True, False]
    assert ToxicitySettings(model="./own").knows("es")
    assert not ToxicitySettings(model="./own", languages="en, fr").knows("es")


@pytest.mark.parametrize(
    ("file", "text", "line", "cause"),
    [
        ("refusals.txt", "", 1, "no detector reads this file"),
        ("refusal.txt", "ik kan niet", 1, "must come first"),
        ("refusal.txt", "[decline]\nik kan niet", 2, "nothing uses the section [decline]"),
        ("refusal.txt", "[declines]\nnee\n(ik kan", 3, "not a regular expression"),
        ("refusal.txt", "[declines]\nIk kan niet", 2, "lower case"),
        ("refusal.txt", "[declines]\nik <kan>", 2, "no section [kan]"),
        ("refusal.txt", "[declines]\nik <declines>", 2, "uses itself"),
        ("units.txt", "[multipliers]\nduizend 1000", 2, "start with a number"),
        ("units.txt", "[links]\nof van", 2, "out_of"),
    ],
)
def test_a_mistake_in_a_list_is_placed(file, text, line, cause):
    found = next(mistakes(FolderLanguage("nl", {file: text})))
    assert found[:2] == (file, line)
    assert cause in found[2]
