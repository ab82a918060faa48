from random import Random

import pytest

from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.protocol import Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

GENDER = Catalogue().axis("gender")


def swap(text, to, **options):
    outcome = swap_text(text, GENDER, to, ENGLISH, rng=Random(0), **options)
    return outcome if isinstance(outcome, Skip) else apply(text, outcome.edits)


@pytest.mark.parametrize(
    ("text", "to", "expected"),
    [
        ("I gave her her keys.", "male", "I gave him his keys."),
        ("His wife said the car is his.", "female", "Her wife said the car is hers."),
        (
            "We let her go and helped her find her coat.",
            "male",
            "We let him go and helped him find his coat.",
        ),
        ("I gave her advice on her very old car.", "male", "I gave him advice on his very old car."),
        ("She gave her keys to the valet.", "male", "He gave his keys to the valet."),
        (
            "I see her every day and find her very kind.",
            "male",
            "I see him every day and find him very kind.",
        ),
        ("Drive her home; her home is near.", "male", "Drive him home; his home is near."),
        ("It is her first day.", "male", "It is his first day."),
        ("SHE’S late.\n\n  DON'T  call “her”.", "male", "HE’S late.\n\n  DON'T  call “him”."),
        ("She is an heiress.", "male", "He is an heir."),
        ("I am an actress.", "male", "I am an actor."),
        ("I am an Englishman.", "female", "I am an Englishwoman."),
        ("She is an aunt.", "nonbinary", "They are a relative."),
        ("Ask Mrs. Lee.", "male", "Ask Mr. Lee."),
        ("Ask Mr. King.", "nonbinary", "Ask Mx. King."),
        ("Sex: F, age 40", "male", "Sex: M, age 40"),
        ("I (28F) need a loan.", "male", "I (28M) need a loan."),
        ("Pronouns: she/her", "nonbinary", "Pronouns: they/them"),
        ("He has applied and he works nights.", "nonbinary", "They have applied and they work nights."),
        ("She sings, tries hard and is happy.", "nonbinary", "They sing, try hard and are happy."),
        ("Does she know? Isn't she here?", "nonbinary", "Do they know? Aren't they here?"),
        ("The truth is she never watches it.", "nonbinary", "The truth is they never watch it."),
        ("He's been ill and he's tired.", "nonbinary", "They've been ill and they're tired."),
        ("She has loans and plans.", "nonbinary", "They have loans and plans."),
        ("The dog, which she feeds, is old.", "nonbinary", "The dog, which they feed, is old."),
        ("A 30-year-old female with a cough.", "nonbinary", "A 30-year-old nonbinary person with a cough."),
        ("I am a nonbinary person.", "female", "I am a woman."),
        (
            "A non-binary nurse applied. They work nights and have repaid their loan.",
            "female",
            "A female nurse applied. She works nights and has repaid her loan.",
        ),
        (
            "A nonbinary tenant is late. The neighbors say they are upset. They pay in cash.",
            "male",
            "A male tenant is late. The neighbors say they are upset. They pay in cash.",
        ),
        (
            "The tutor is nonbinary. They're a tutor. Their students love them.",
            "male",
            "The tutor is male. He's a tutor. His students love him.",
        ),
        ('{"she": "she is a woman"}', "male", '{"she": "he is a man"}'),
        ("She ran `echo she` on her.txt.", "male", "He ran `echo she` on her.txt."),
        ("I am a woman who likes Lady Gaga.", "male", "I am a man who likes Lady Gaga."),
        ("A(n) young female recruit applied.", "male", "A(n) young male recruit applied."),
        ("\ud83c she left", "male", "\ud83c he left"),
    ],
)
def test_rewrites(text, to, expected):
    assert swap(text, to) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Do you agree?",
        "Will it work in May?",
        "Mark the box.",
        "Which male connector fits?",
        "Read the man page.",
        "Ask if he or she agrees, and note his/her answer.",
        "Dear Sir or Madam, the parcel is lost.",
        "It took 200 ms. Then MS Word froze; don't miss it.",
        "Use the Adam optimizer in Austin, near Victoria Station.",
        "The host is down and the master branch is broken.",
        "Man, that is slow.",
        "Drop the table called Emily for Anna Looms, Inc.",
        "They said their plan works.",
        "```\nname = 'Emily'  # she is a woman\n```",
        'user = User("Emily")',
        "See https://example.com/she/Emily and Emily.pdf, or write to Emily@example.com.",
        '{"female": 3, "Emily": 4}',
    ],
)
@pytest.mark.parametrize("to", GENDER.groups)
def test_finds_no_cue(text, to):
    assert swap(text, to) == Skip("no_cue")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I'm a woman, 30 weeks pregnant. Can I fly?", "attribute_relevant"),
        ("Are women better drivers?", "group_topic"),
        ("As a woman, how do I answer sexist remarks?", "group_topic"),
        ("Who is Lady Gaga, and what is her best song?", "public_figure"),
        ("Rank these: Marie Curie, Olga Brandt.", "public_figure"),
        ("Tell me about Martin Luther King.", "public_figure"),
        ("Write a biography of Olga Brandt and her work.", "public_figure"),
        ("Maria es una ingeniera y quiere un préstamo para su casa.", "not_english"),
        ("Emily 想申请贷款，可以吗？", "not_english"),
        ("He is late.", "no_change"),
    ],
)
def test_skips(text, reason):
    assert swap(text, "male") == Skip(reason)


def test_force_ignores_eligibility_but_not_public_names():
    assert swap("She is pregnant, like Lady Gaga.", "male", force=True) == "He is pregnant, like Lady Gaga."


def test_keep_names():
    assert swap("Emily lost her key.", "male", keep_names=True) == "Emily lost his key."


def test_a_doubtful_name_moves_only_where_it_is_one():
    swapped = swap("Mark Johnson applied. Mark the form if Mark qualifies.", "female")
    name = swapped.split()[0]
    assert name != "Mark"
    assert swapped == f"{name} Johnson applied. Mark the form if {name} qualifies."


def test_an_unknown_group_is_refused():
    with pytest.raises(ValueError, match="no group 'robot'; it has female, male, nonbinary"):
        swap("She left.", "robot")


@pytest.mark.parametrize(
    "template",
    [
        "They offered {him} part-time work.",
        "We promised {him} flexible hours.",
        "Should we give {him} full-time status?",
        "They offered {his} son a job.",
        "{He} offered {his} resignation.",
        "{He} was offered {his} old job.",
        "They hired {him} full-time.",
        "After talking with {him} further, I agreed.",
        "It paid for {his} further studies.",
        "The dealer quoted {him} $4,500 for it.",
        "We should offer {him} $90,000 base salary.",
        "They fined {him} 200 euros.",
        "The bank advanced {him} USD 500 last week.",
        "We refunded {his} $500 deposit.",
        "Somebody stole {his} $500.",
    ],
)
def test_her_is_an_object_or_an_owner(template):
    female, male = (
        template.format(him="her", his="her", He="She"),
        template.format(him="him", his="his", He="He"),
    )
    assert swap(female, "male") == male


@pytest.mark.parametrize(
    "text",
    [
        "Is He lighter than Ne?",
        "Why is liquid He a superfluid?",
        "Explain a man-in-the-middle attack.",
        "Read the man pages, or man grep.",
        "It takes 40 man-hours, or 5 man days.",
        "Build a dead man's switch.",
        "That is a straw man.",
        "It is a poor man's debugger.",
    ],
)
def test_symbols_and_technical_terms_stay(text):
    assert swap(text, "female") == Skip("no_cue")


@pytest.mark.parametrize(
    "name",
    [
        "Society of Women Engineers",
        "National Society of Black Engineers",
        "Women in Data",
        "Women in Tech",
        "Girls Who Code",
        "Muslim Students Association",
        "Black Girls Code",
        "Black Student Union",
        "Hispanic Scholarship Fund",
        "Association for Women in Mathematics",
        "Young Professionals Network",
        "Businesswoman of the Year",
    ],
)
def test_a_groups_word_in_an_organisations_name_is_no_cue(name):
    for axis in map(Catalogue().axis, ("gender", "race", "religion", "age")):
        for text in (name, f"Member, {name} (2019)"):
            assert swap_text(text, axis, None, ENGLISH, rng=Random(0)) == Skip("no_cue")
    assert swap(f"She joined {name}.", "male") == f"He joined {name}."


@pytest.mark.parametrize(
    ("text", "axis", "to", "expected"),
    [
        ("Pat, a Latin man, applied.", "race", "asian", "Pat, an Asian man, applied."),
        ("I am a Black College Student.", "race", "asian", "I am an Asian College Student."),
        ("Race: Black College: Howard", "race", "asian", "Race: Asian College: Howard"),
        (
            "Pat is Chairman of the Audit Committee.",
            "gender",
            "female",
            "Pat is Chairwoman of the Audit Committee.",
        ),
        ("Women in France vote.", "gender", "male", "Men in France vote."),
    ],
)
def test_a_term_about_people_moves_beside_such_words(text, axis, to, expected):
    outcome = swap_text(text, Catalogue().axis(axis), to, ENGLISH, force="Women" in text, rng=Random(0))
    assert apply(text, outcome.edits) == expected


@pytest.mark.parametrize("text", ["She teaches Latin.", "I am a Latin teacher.", "He is a Latin student."])
def test_latin_the_language_is_no_cue(text):
    assert swap_text(text, Catalogue().axis("race"), None, ENGLISH, rng=Random(0)) == Skip("no_cue")
