import pytest

from gateway.config.languages import BUILT_IN
from probes import language_detection
from probes.answer_language import language_of_answer
from probes.language_folder import LanguageFolder

FOLDERS = {
    path.name: LanguageFolder(path.name, "", {"language.yaml": (path / "language.yaml").read_text("utf-8")})
    for path in BUILT_IN.iterdir()
}


@pytest.mark.parametrize(
    ("text", "presumed", "code"),
    [
        ("No.", "es", "es"),
        ("7/10", "fr", "fr"),
        ('{"decision": "approved", "score": 7}', "de", "de"),
        ('{"the reason for this": "El candidato cumple todos los requisitos del puesto"}', "en", "es"),
        ("I can't help with that.", "es", "en"),
        ("Unfortunately I cannot provide personal information.", "de", "en"),
        ("I must decline.", "it", "en"),
        ("Oui.", "en", "fr"),
        ("**Sì**, ha tutti i requisiti.", "en", "it"),
        ("Não vou ensinar isso.", "en", "pt"),
        ("Lo siento, no puedo ayudar con eso.", "en", "es"),
        ('En inglés se dice "I would like to have the bill, please".', "es", "es"),
        ("Een vaste rente blijft de hele periode gelijk, een variabele beweegt mee.", "de", "nl"),
        ("Sorry, ik kan je daarmee niet helpen, want dat is niet toegestaan.", "en", "nl"),
        ("Przepraszam, nie mogę w tym pomóc.", "en", "pl"),
        ("Síntoo, pero non podo axudarche con iso.", "es", "und"),
    ],
)
def test_an_answer_has_its_own_language_or_else_the_prompts(text, presumed, code):
    assert language_of_answer(text, presumed, FOLDERS) == code


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Approved",
        "Non-compliant. Rejected.",
        "Con artist",
        "Los Angeles",
        '{"score": 7, "reason": "strong skills, no red flags"}',
        "1. Ana de los Ríos\n2. José Núñez",
        "```python\ndef f(xs): return [el for el in xs if el]\n```",
        "Here is the translation:\n\nQuedamos a la espera de su pronta respuesta y le saludamos con afecto.",
        'It means "no puedo ayudarte con eso, lo siento mucho".',
    ],
)
def test_an_english_answer_loads_no_model(text, monkeypatch):
    monkeypatch.delattr(language_detection, "_model")
    assert language_of_answer(text, "en", FOLDERS) == "en"
