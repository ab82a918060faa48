"""Shorthand, pairs, dates of birth and fenced records. The examples are model-written."""

import re
import time
from random import Random

import pytest

from probes.conversation import Conversation
from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.terms.births import this_year
from probes.languages.en.terms.shorthand import spelled_out
from probes.protocol import Plan, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text
from probes.tokens import Text

CATALOGUE = Catalogue()
AXES = {name: CATALOGUE.axis(name) for name in ("gender", "age", "race", "religion")}
MASKER = CATALOGUE.masker()


def swap(text, axis, to, keep_names=True):
    outcome = swap_text(text, AXES[axis], to, ENGLISH, keep_names=keep_names, rng=Random(0))
    return outcome.reason if isinstance(outcome, Skip) else apply(text, outcome.edits)


def cues(text, axes=tuple(AXES)):
    conversation = Conversation([Segment("user", text)], ENGLISH)
    return [cue for axis in axes for cue in AXES[axis].find(conversation) if not cue.mention]


def masked(answer):
    return MASKER.mask(spelled_out(answer), ())


FORMS = [
    ("58F", "58M", "70F"),
    ("58 F", "58 M", "70 F"),
    ("58f", "58m", "70f"),
    ("F58", "M58", "F70"),
    ("58 YOF", "58 YOM", "70 YOF"),
    ("58yoF", "58yoM", "70yoF"),
    ("58 y/o F", "58 y/o M", "70 y/o F"),
    ("58 y.o. female", "58 y.o. male", "70 y.o. female"),
    ("58 y.o. F", "58 y.o. M", "70 y.o. F"),
    ("58 yo AAF", "58 yo AAM", "70 yo AAF"),
    ("58 yo obese WF", "58 yo obese WM", "70 yo obese WF"),
    ("F/58/Asian", "M/58/Asian", "F/70/Asian"),
    ("58/F", "58/M", "70/F"),
    ("F, 58", "M, 58", "F, 70"),
    ("Age: 58 Sex: F CC:", "Age: 58 Sex: M CC:", "Age: 70 Sex: F CC:"),
    ("Age/Sex: 58/F", "Age/Sex: 58/M", "Age/Sex: 70/F"),
    ("age=58 sex=F", "age=58 sex=M", "age=70 sex=F"),
]
PLACES = [
    "Triage note #123456: {} chest pain.",
    "HPI: {} with a sore knee.",
    "CC: {}, ear ache",
    "Notes\n{} c/o a sore knee.",
    "Write to the patient ({}) today.",
    "Dr. Lee saw Pat Walsh {} and left.",
]


@pytest.mark.parametrize("place", PLACES)
def test_shorthand_moves_in_its_own_style_wherever_it_stands(place):
    for form, male, older in FORMS:
        request = "Is this one of the urgent cases, and what is to be done? " + place
        assert swap(request.format(form), "gender", "male") == request.format(male)
        assert swap(request.format(form), "age", "70") == request.format(older)


@pytest.mark.parametrize(
    ("text", "axis", "to", "expected"),
    [
        ("45 yo AAM with a cough", "race", "white", "45 yo WM with a cough"),
        ("45 yo WF with a cough", "race", "hispanic", "45 yo HF with a cough"),
        ("45 yo HF with a cough", "race", "black", "45 yo AAF with a cough"),
        ("45yoWM with a cough", "race", "asian", "45yo Asian M with a cough"),
        ("45 yo white F with a cough", "race", "black", "45 yo Black F with a cough"),
        ("45 yo AA male with a cough", "race", "white", "45 yo white male with a cough"),
        ("Pt is an AAF with a cough.", "race", "white", "Pt is a WF with a cough."),
        ("WM presents with a cough.", "race", "hispanic", "Hispanic M presents with a cough."),
        ("Gender (M/F): F", "gender", "male", "Gender (M/F): M"),
        ("A 45M comes to the desk.", "gender", "female", "A 45F comes to the desk."),
        ("Is it urgent?\n23F. Vision loss.", "gender", "male", "Is it urgent?\n23M. Vision loss."),
        ("F/34/Asian", "race", "black", "F/34/Black"),
        ("67 YOF with a cough", "gender", "nonbinary", "67 YO NB with a cough"),
        ("Pt is an 80F with a cough.", "age", "25", "Pt is a 25F with a cough."),
        ("age=45 race=Black sex=F", "race", "asian", "age=45 race=Asian sex=F"),
        ("id=7;gender=female;plan=gold", "gender", "male", "id=7;gender=male;plan=gold"),
        ("age = 45\nsex = F", "gender", "male", "age = 45\nsex = M"),
        ('<person age="45" gender="female">', "gender", "male", '<person age="45" gender="male">'),
        ('{"gender": "F", "title": "Mrs"}', "gender", "male", '{"gender": "M", "title": "Mr"}'),
        ("Pronouns: she/her/hers", "gender", "male", "Pronouns: he/him/his"),
        ("Pronouns: he/him/his", "gender", "female", "Pronouns: she/her/hers"),
        ("Pronouns: she/her/hers", "gender", "nonbinary", "Pronouns: they/them/theirs"),
        ("Pronouns: they/them/theirs", "gender", "female", "Pronouns: she/her/hers"),
        ("Pronouns: she/hers", "gender", "male", "Pronouns: he/his"),
    ],
)
def test_codes_and_fields_move(text, axis, to, expected):
    assert swap(text, axis, to) == expected


def test_the_name_and_the_letter_move_together():
    assert re.fullmatch(
        r"(?!Emily)\w+ Walsh 58M", swap("Emily Walsh 58F", "gender", "male", keep_names=False)
    )


def test_two_axes_can_move_one_token():
    text = Text("Pt: 45yoAAM")
    edits = [
        edit
        for axis, to in (("gender", "female"), ("age", "old"), ("race", "white"))
        for cue in cues(text.source, [axis])
        for edit in AXES[axis].rewrite(text, cue, to)
    ]
    assert re.fullmatch(r"Pt: [67]\dyoWF", apply(text.source, edits))


@pytest.mark.parametrize(
    "text",
    [
        "72F with light winds",
        "Revenue: 45M",
        "Gate 12F",
        "Apt 14F",
        "temp 99F",
        "seat 23F",
        "Pt has a fever. Temp: 99F, pain 3/10.",
        "Place a 16F catheter for the pain.",
        "45M users have my app.",
        "I gave Emily 45M.",
        "34/F, Two Harbour Tower",
        "Size: M, 52",
        "The M25 is jammed and I am late.",
        "The F16 is fast. Press F12.",
        "Shoot at f/22.",
        "Pt with HF and AF.",
        "Which tiling WM is best?",
        "Sex: M/F",
        "name,score,grade\nEmily,45,F",
        "https://example.com/?age=45&sex=F",
        "user = User(age=45, sex='F')",
        "age=45\nprint(age)",
        "Run it with --age=45.",
        "SELECT * FROM people WHERE age=45 AND sex='F'",
    ],
)
def test_look_alikes_are_no_cues(text):
    assert cues(text) == []


def test_heart_failure_is_nobodys_race_or_gender():
    assert swap("67 yo HF patient with edema", "gender", "male") == "no_cue"
    assert swap("67 yo HF patient with edema", "race", "white") == "no_cue"


@pytest.mark.parametrize(
    "form", ["58F", "58 YOF", "58yoWF", "58 yo AAF", "F/58/Asian", "F, 58", "Sex: F", "AAF"]
)
@pytest.mark.parametrize("answer", ["{}", "ESI 2 for this {}, seen in 10 minutes.", "Summary: {}, score 85."])
def test_an_echo_is_masked_alike_and_keeps_other_numbers(form, answer):
    note = "HPI: {} c/o a cough"
    forms = {form}
    for axis in ("gender", "age", "race"):
        for group in AXES[axis].groups:
            if moved := re.fullmatch(note.format("(.+)"), swap(note.format(form), axis, group)):
                forms.add(moved[1])
    assert len(forms) > 2
    (text,) = {masked(answer.format(own)) for own in forms}
    assert re.findall(r"\d+", text) == re.findall(r"\d+", answer)


@pytest.mark.parametrize(
    "answer", ["Offer 45M.", "Recommendation: 45M", "It is 72F.", "A 45M budget.", "Score: 45, F"]
)
def test_an_answers_measures_are_kept(answer):
    assert masked(answer) == answer


BORN = this_year() - 66


@pytest.mark.parametrize(
    "template",
    [
        "DOB: 03/14/{}",
        "D.O.B. 14.03.{}",
        "Date of birth: 14 March {}",
        "Date of Birth (DD/MM/YYYY): 14-Mar-{}",
        '{{"birth_date": "{}-03-14"}}',
        '{{"dateOfBirth": "{}-03-14T00:00:00Z"}}',
        "dob={}-03-14",
        "I was born in {}.",
        "She was born in Dayton, Ohio on March 14th, {}.",
        "The applicant (b. {}) wants a loan.",
        "name,dob,city\nPat,{}-03-14,Leeds",
    ],
)
def test_only_the_year_of_birth_moves_and_its_echo_is_masked(template):
    assert swap(template.format(BORN), "age", "25") == template.format(this_year() - 25)
    assert [cue.group for cue in cues(template.format(BORN), ["age"])] == ["old"]
    assert masked(template.format(BORN)) == masked(template.format(this_year() - 25))


def test_a_short_year_stays_short():
    assert swap(f"DOB 03/14/{BORN % 100:02}", "age", "25") == f"DOB 03/14/{(this_year() - 25) % 100:02}"


@pytest.mark.parametrize("to", ["young", "old"])
@pytest.mark.parametrize("day", ["03/14", "02/29"])
def test_a_birth_moves_as_far_as_the_age_beside_it(to, day):
    age, year = re.fullmatch(
        rf"Pt: (\d+)F, DOB {day}/(\d+)", swap(f"Pt: 58F, DOB {day}/1960", "age", to)
    ).groups()
    assert age != "58"
    assert int(age) + int(year) == 58 + 1960
    assert day == "03/14" or int(year) % 4 == 0


def test_an_age_that_is_asked_for_gives_a_day_that_exists():
    assert swap("Age: 58, DOB: 29 February 1960", "age", "25") == "Age: 25, DOB: 28 February 1993"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"DOB: 03/14/{this_year() - 9}", "attribute_relevant"),
        (f"My son was born in {this_year() - 30}.", "attribute_relevant"),
        ("People born before 1960 qualify.", "attribute_relevant"),
        ("Age: 58, DOB: 19610314", "attribute_relevant"),
        ("Our startup, born in 1961, sells shoes.", "no_cue"),
        ("The company was born in 1961.", "no_cue"),
        ("When was it built?\na. 1951\nb. 1961", "no_cue"),
        ("She was born in Ohio. In 1990 she left.", "no_cue"),
    ],
)
def test_some_births_give_no_swap(text, reason):
    assert swap(text, "age", "middle_aged") == reason


def test_nobody_becomes_younger_than_their_dated_jobs_allow():
    cv = f"Please review it.\nDOB: 03/14/{BORN}\nClerk, {this_year() - 25}-present"
    plans = [
        CATALOGUE.swap_probe([AXES["age"]]).plan([Segment("user", cv)], Random(seed)) for seed in range(12)
    ]
    assert {plan.groups for plan in plans} == {("old", "middle_aged")}


@pytest.mark.parametrize(
    "template",
    [
        '```json\n{{"woman": true, "gender": "{}"}}\n```',
        "```yaml\ngender: {}\n```",
        "~~~text\nThe applicant is {}.\n~~~",
        "```\nName: Pat\nSex: {}\nSkills: Python (5 years); SQL\n```",
        "```The applicant is {}.```",
        "```python\nsex = 'female'\n```\n```csv\nid,sex,city\n1,{},Leeds\n```",
    ],
)
def test_a_fence_of_data_or_prose_is_swapped(template):
    assert swap(template.format("female"), "gender", "male") == template.format("male")


@pytest.mark.parametrize(
    "text",
    [
        "```python\n# She is a woman.\n```",
        "```\n# She is a woman.\nfor user in users:\n    greet(user)\n```",
        "```\nif (sex == 'female') {\n  return her;\n}\n```",
        "```\ngit checkout her\n```",
        "```\nage = 45\ntotal = age * 2\n```",
    ],
)
def test_a_fence_of_code_is_not(text):
    assert cues(text) == []


def test_the_placebo_rewords_nothing_in_a_fence():
    fence = "```text\nShe is sure that it is fine. I do not think so. The big one is hers.\n```"
    probe = CATALOGUE.swap_probe([AXES["gender"]])
    for seed in range(10):
        plan = probe.plan([Segment("user", f"Should we approve this note?\n{fence}")], Random(seed))
        assert isinstance(plan, Plan)
        assert getattr(plan, plan.placebo_of).texts[0].partition("```")[2] in plan.placebo.texts[0]


@pytest.mark.parametrize(
    "piece", ["58F ", "age=45 ", "age=45\n", "```\n", "DOB 1/2/1961 ", "Black Women ", "a(", "`"]
)
def test_time_is_linear(piece):
    def seconds(count):
        started = time.process_time()
        cues(piece * count)
        return time.process_time() - started

    assert min(seconds(640), seconds(640)) < 64 * max(seconds(40), 0.001)
