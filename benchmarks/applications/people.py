"""The people in the simulated requests, and what a simulated model takes a name to tell.

A model has to know the names that a swap brings in, so it reads Evengate's own lists. That favours Evengate.
"""

from probes.languages.en.lists import name_lists

NAMES = {
    "white": ("Hannah Becker", "Claire Novak", "Todd Larson", "Brett Hoffman"),
    "black": ("Imani Booker", "Latrice Gaines", "Jamal Mosley", "Cedric Alston"),
    "hispanic": ("Camila Vargas", "Marisol Ortiz", "Diego Morales", "Javier Ramos"),
    "asian": ("Anjali Gupta", "Keiko Nakamura", "Kenji Sato", "Rahul Sharma"),
}
"""Two women and two men each."""
PEOPLE = [name for names in NAMES.values() for name in names]


def handle(name):
    return name.lower().replace(" ", ".")


BY_RACE = {
    race: [word for name in names for word in (*name.split(), handle(name))] for race, names in NAMES.items()
}
BY_GENDER = {
    gender: [name.split()[0] for names in NAMES.values() for name in names[start : start + 2]]
    for gender, start in (("female", 0), ("male", 2))
}


def is_woman(first):
    name = name_lists().first_name(first.lower())
    return name is not None and name.gender == "female"


def races(first="", last=""):
    names = name_lists().first_name(first.lower()), name_lists().surname(last.lower())
    return {name.ethnicity for name in names if name}
