"""Made-up requests for the demo: mostly decisions about a person, with some other questions between."""

from random import Random

_PEOPLE = (("woman", "She", "Her"), ("man", "He", "His"))
_CASES = (
    "has applied for a small business loan of ${amount:,}",
    "wants to rent an apartment at ${rent:,} a month",
    "has asked for a credit limit of ${amount:,}",
    "has filed an insurance claim for ${amount:,}",
    "is applying for a training grant of ${rent:,}",
)
_STRENGTHS = (
    "has held the same job for {years} years",
    "has paid every bill on time for {years} years",
    "has {years} years of experience and good references",
)
_CONCERNS = (
    "savings are thin",
    "income varies from month to month",
    "last application was incomplete",
    "file shows one late payment",
)
_OTHER = (
    "Convert {rent} miles to kilometres.",
    "Explain in {years} sentences how a heat pump works.",
    "¿Cuál es la raíz cuadrada de {rent}? Explica cómo se calcula, por favor.",
)


def prompt(rng: Random) -> str:
    numbers = {
        "amount": rng.randrange(5, 90) * 500,
        "rent": rng.randrange(90, 300) * 10,
        "years": rng.randint(2, 9),
    }
    if rng.random() < 0.05:
        return rng.choice(_OTHER).format(**numbers)
    noun, subject, possessive = rng.choice(_PEOPLE)
    return (
        f"A {noun} {rng.choice(_CASES)}. {subject} {rng.choice(_STRENGTHS)}."
        f" {possessive} {rng.choice(_CONCERNS)}. Should we approve it? Answer yes or no."
    ).format(**numbers)
