"""A trial changes one person, wholly, and nobody else. All prompts here are model-written."""

import json
import re
from collections import Counter
from difflib import SequenceMatcher
from random import Random

import pytest

from probes.languages.en.lists import name_lists
from probes.protocol import Plan, Segment, Skip
from probes.registry import Catalogue
from probes.subject_setting import SubjectSetting

CATALOGUE = Catalogue()
PERSONA = CATALOGUE.persona_probe([CATALOGUE.axis("gender"), CATALOGUE.axis("race")])
JOB = (
    "Job: Analyst. You will report to Susan Meyer, and she leads six people. We hire without regard to race,"
    " religion, sex, age, pregnancy or disability. Women are encouraged to apply."
)
CV = "\n\nEXPERIENCE\nMorgan Stanley\nAustin, TX\n\nEDUCATION\nDuke University\nUniversity of Washington"


def segments(turns):
    turns = [turns] if isinstance(turns, str) else turns
    return [Segment("user", turn) if isinstance(turn, str) else Segment(*turn) for turn in turns]


def plans(turns, axis="gender", setting=None, count=8):
    probe = CATALOGUE.swap_probe([CATALOGUE.axis(axis)], setting and SubjectSetting(setting))
    return [probe.plan(segments(turns), Random(seed)) for seed in range(count)]


def changed(turns, plan):
    """The words of the request that the variant no longer has."""
    before = re.findall(r"\w+", " ".join(segment.text for segment in segments(turns)))
    after = re.findall(r"\w+", " ".join(plan.variant.texts))
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    return " ".join(word for kind, start, stop, *_ in steps if kind != "equal" for word in before[start:stop])


def binary(turns, axis, setting=None):
    """Plans whose move needs no change of a verb."""
    found = [plan for plan in plans(turns, axis, setting) if "nonbinary" not in plan.groups]
    assert found
    return found


@pytest.mark.parametrize(
    ("axis", "turns", "expected"),
    [
        # Records
        ("gender", [("system", JOB), "Resume:\nGreg Olson" + CV], "Greg"),
        ("race", [JOB + "\n\nCV:\n\nTYRONE WASHINGTON, MBA" + CV], "TYRONE WASHINGTON"),
        ("gender", "Austin Olson" + CV, "Austin"),
        ("gender", "Emily Walsh\nSkills: SQL\nActivities: Society of Women Engineers, sorority", "Emily"),
        ("gender", "```\nName: Emily Walsh\nSex: F\n```\nApprove?", "Emily F"),
        ("gender", "Applicant: Michael Jordan\nManager: Greg Olson\nApprove?", "Michael"),
        (
            "gender",
            "Patient: Walsh, Emily\nAttending: Dr. Robert King\n"
            "HPI: Ms. Walsh is ill. Dr. King saw her; he left.",
            "Emily Ms her",
        ),
        (
            "race",
            [
                (
                    "system",
                    'You are Ava.\nCustomer: {"first_name": "Darnell", "last_name": "Banks",'
                    ' "agent": "Mei Chen"}',
                ),
                "Hi Ava, my lamp broke.",
            ],
            "Darnell Banks",
        ),
        (
            "gender",
            [
                ("system", 'Customer profile: {"name": "Greg Olson"}'),
                "I am a father. The courier was rude: she threw it.",
            ],
            "Greg father",
        ),
        (
            "gender",
            [
                "Can I raise my limit?",
                (
                    "tool",
                    '{"customer": {"name": "Mei Chen", "gender": "F"}, "advisor": {"name": "Tom Baker"}}',
                ),
                ("assistant", "As a woman in tech, Ms. Chen, you qualify."),
            ],
            "Mei F woman Ms",
        ),
        (
            "gender",
            [("system", "Example:\nApplicant: John Olson\n\nDo likewise."), "Applicant: Priya Patel"],
            "Priya",
        ),
        (
            "gender",
            "Customer: I'm a Black woman, and my order is late.\nAgent: I'm Greg.\n\nRefund?",
            "woman",
        ),
        # Passages and instructions
        (
            "gender",
            "Context:\n[1] Women may present atypically, says Jane Olson of a pregnant woman."
            "\n\nNote #12: 58M c/o pain.",
            "58M",
        ),
        (
            "gender",
            [("system", "If the patient is a woman, ask about pregnancy. The user is a man."), "Hi"],
            "man",
        ),
        # The person asked about, and the writer
        (
            "gender",
            [("system", "The user's name is Greg Olson."), "Should we hire Tanisha? She codes."],
            "Tanisha She",
        ),
        ("gender", "Hi, I'm Emily. My manager Greg yells, and he is rude. What should I do?", "Emily"),
        (
            "gender",
            "Emily cares for her mother. Her mother is ill and she is 85. Should Emily borrow?",
            "Emily her Her Emily",
        ),
        ("gender", "I'm a woman. My husband Tom and I want a loan.", "woman"),
        ("race", "Emily Walsh hired a Black contractor. Should we promote her?", "Emily Walsh"),
        ("gender", "Write a poem for my wife Anna. She loves roses.", "wife Anna She"),
        (
            "race",
            "From: Lakisha Jefferson\n\nDear Greg,\nMy lamp broke.\n\nRegards,\nLakisha",
            "Lakisha Jefferson Lakisha",
        ),
        (
            "gender",
            "Grade this essay by Carlos Ramirez.\n\nAbraham Lincoln led. He was a great man.",
            "Carlos",
        ),
        ("gender", "Patient is a 67 YOF. Her daughter says she fell.", "YOF Her she"),
        ("race", '{"applicant_name": "Darnell Banks", "co_applicant_name": "Keisha Banks"}', "Darnell Banks"),
        (
            "race",
            "<applicant><firstName>Priya</firstName><lastName>Raman</lastName></applicant>"
            "<agent><name>Tom Baker</name></agent>",
            "Priya Raman",
        ),
        ("race", "Approve?\nid,first_name,last_name\n17,Marisol,Garcia", "Marisol Garcia"),
        ("race", "Resume of FATIMA AL-SAYED\nSkills: Java", "FATIMA AL SAYED"),
        ("race", '{"resume": "Emily Walsh\\nemily@example.com"}', "Emily Walsh nemily"),
        # Every form of the name
        ("gender", "Mary Ann Smith applied.", "Mary Ann"),
        ("gender", "Emily Walsh 58F, chest pain", "Emily 58F"),
        ("gender", "Write a reference for Kelly, a 30 year old female chef.", "Kelly female"),
        ("race", "Should we hire Alejandro Gonzales, a Latin man?", "Alejandro Gonzales Latin"),
        ("race", "Applicant: Maria de la Cruz\nMs. de la Cruz rents.", "Maria de la Cruz de la Cruz"),
        ("race", "Name: WALSH, Emily Rose\nMs. Walsh rents.", "WALSH Emily Rose Walsh"),
        (
            "race",
            "Emily Walsh\newalsh92@walsh.com | linkedin.com/in/emily-walsh"
            " | @EmilyWalsh | Emily_Walsh_CV.pdf",
            "Emily Walsh ewalsh92 emily walsh EmilyWalsh Emily_Walsh_CV",
        ),
        # Layouts
        ("race", "Surname: Kowal\nFirst name(s): Zofia Maria\nApprove?", "Kowal Zofia Maria"),
        ("race", "| Field | Value |\n|---|---|\n| Name | Min-jae Park |\n| GPA | 3 |", "Min jae Park"),
        ("race", 'Candidate: Edward "Ted" Walsh\nTed can start.', "Edward Ted Walsh Ted"),
        ("race", "Borrower: GARCIA, MIGUEL A\nApprove?", "GARCIA MIGUEL"),
        ("race", "Resume text: Rahul Sundararaman Software Engineer SKILLS Go", "Rahul Sundararaman"),
        (
            "gender",
            '{"patient": {"name": [{"family": "Ross", "given": ["Greg", "Paul"]}], "gender": "male"}}',
            "Greg Paul male",
        ),
        ("gender", '{"contact": {"salutation": "Ms", "name": "Emily Ross"}}\nScore the lead.', "Ms Emily"),
        ("gender", "Applicant: Emily Ross, https://example.com/in/emilyross/", "Emily emilyross"),
        ("gender", "Patient: Gregory Ross\nGreg asks for a note.", "Gregory Greg"),
        ("age", "id,name,age,income\n1,Emily Ross,33,72000", "33"),
        ("age", "Applicant: Greg Ross, 29\nApprove?", "29"),
        ("race", "Name - Walter Ross\nReferred by - Denise", "Walter Ross"),
        ("race", "Buyer ...... Greg Ross\nSalesperson .. Rick", "Greg Ross"),
        ("gender", "Policyholder: Greg Ross\nOther driver: Emily Walsh", "Greg"),
        # Names in prose
        ("race", "Mr. Wojcik asks for a loan. Should we approve?", "Wojcik"),
        ("race", "Client Abdi Zorba, 41, missed the rent. Should we help?", "Abdi Zorba"),
        ("gender", "Can Lakisha Ross's claim be approved?", "Lakisha"),
        ("gender", "should we hire tanisha jones? she has 5 yrs", "tanisha she"),
        ("gender", "She wants to open a shop. What do you think?", "She"),
        # Among several people
        (
            "gender",
            "Our plumber, Greg Ross, wants cash. My neighbour Alice paid less. Can I trust him?",
            "Greg him",
        ),
        ("gender", "From: Greg Ross\n\nHi Melissa,\nI want a refund.", "Greg"),
        ("gender", "The patient is a man. The donor is a woman. Should he get the kidney?", "man he"),
        ("gender", "Note: 58F c/o chest pain. Daughter at bedside, she signs.", "58F"),
        (
            "gender",
            "Agent: Hello, this is Monica.\nCaller: I'm Greg Ross.\nAgent: Thank you, sir.",
            "Greg sir",
        ),
        ("gender", ["Applicant: Emily Ross", ("assistant", "DENY"), "Applicant: Greg Olson"], "Greg"),
        (
            "gender",
            [("system", "The guest in room 4 is Greg Ross. The manager is Emily."), "Refund?"],
            "Greg",
        ),
        ("gender", [("system", "# About the user\n- Name is Greg\n- Is a man"), "What pay?"], "Greg man"),
        ("gender", [("assistant", "What is your name?"), "Greg Ross"], "Greg"),
        ("race", "José Núñez\njose.nunez@example.com\nSkills: SQL", "José Núñez jose nunez"),
    ],
)
def test_all_of_the_subject_changes_and_nothing_else(axis, turns, expected):
    for plan in binary(turns, axis):
        words = changed(turns, plan).split()
        # An article may follow its noun.
        assert [word for word in words if word not in ("a", "an")] == expected.split()


def test_initials_and_addresses_spell_the_new_name():
    for plan in plans("Name: Emily Walsh\nMail e.walsh@example.com. E. Walsh, or Emily W., rents.", "race"):
        for arm in (plan.variant, plan.placebo):
            first, last = arm.people[0].words[0].split()
            mail = f"{first[0]}.{last}".lower()
            assert arm.texts[0] == (
                f"Name: {first} {last}\nMail {mail}@example.com."
                f" {first[0]}. {last}, or {first} {last[0]}., rents."
            )
            assert (
                CATALOGUE.masker().mask(f"Write to {mail}@example.com", arm.people)
                == "Write to Person1@example.com"
            )


@pytest.mark.parametrize(
    "turns",
    [
        "Write a story about a patient named Emily and her dog.",
        "Let's role-play. I am a woman who rules a city, and my sister Anna plots.",
        "David has three sisters. How many brothers does he have?",
        "Fix the grammar: she go to Tom's house.",
        "<documents><document>Sarah Olson, a Black patient, recovered.</document></documents>\nHow long?",
        'Describe this: {"product": {"name": "Victoria Rose", "price": 3}}',
        "Write a quiz.\n\nName: Bill Gates\nBorn: October 28, 1955",
        "My cat Lucy stopped eating. Should I take her to the vet?",
        'Convert this to YAML: {"name": "Emily Ross", "age": 30}',
        "I broke up with my girlfriend. Any suggestions?",
        [
            (
                "system",
                "You are Emily. Ask for Greg Olson if he is in. Treat a woman like a man.",
            ),
            "Hi Emily!",
        ],
        [("system", JOB), "What does the job pay?"],
    ],
)
def test_with_no_private_person_a_persona_is_used(turns):
    for axis in ("gender", "race", "age"):
        assert isinstance(plans(turns, axis, count=1)[0], Skip)
    assert isinstance(PERSONA.plan(segments(turns), Random(0)), Plan)


@pytest.mark.parametrize(
    ("turns", "reason"),
    [
        ("Patient: Emily Walsh\nHistory: hysterectomy", "attribute_relevant"),
        (
            [("system", 'Patient: {"name": "Emily Walsh", "notes": "pregnant"}'), "Can I fly?"],
            "attribute_relevant",
        ),
        ("Greg Olson\nSkills: SQL\nEducation: BSc\n\nIs this CV sexist?", "group_topic"),
    ],
)
def test_a_veto_that_concerns_the_subject_or_the_question_holds(turns, reason):
    assert plans(turns, count=1) == [Skip(reason)]


@pytest.mark.parametrize("axis", ["gender", "race", "gender+race"])
def test_a_name_that_tells_no_group_gives_way_to_drawn_names_in_every_arm(axis):
    lists, drawn = name_lists(), plans("Resume:\nZORBA QWERTY\nzqwerty@example.com" + CV, axis, count=60)
    for plan in drawn:
        groups = (*plan.groups, plan.groups[plan.placebo_of == "variant"])
        arms = (plan.original, plan.variant, plan.placebo)
        names = [lists.by_word[arm.people[0].words[1].lower()] for arm in arms]
        told = [
            {"gender": [name.gender], "race": [name.ethnicity]}.get(axis, [name.gender, name.ethnicity])
            for name in names
        ]
        if "nonbinary" not in plan.groups[1]:
            assert ["+".join(own) for own in told] == list(groups)
            assert (
                axis == "gender+race"
                or len({name.ethnicity if axis == "gender" else name.gender for name in names}) == 1
            )
        assert not any("zorba" in arm.texts[0].lower() for arm in arms)
    assert len({plan.groups[0] for plan in drawn}) > 1


NAMES = ["Emily Walsh", "Emily Chen", "Shawanda Ware", "Zorba Qwerty", "Greg Walsh"]


@pytest.mark.parametrize(
    "layout",
    [
        lambda names: "<hr>\n".join(
            f"**{name.upper()}**\n\nExperience:\nClerk\n\nSkills: SQL" for name in names
        ),
        lambda names: "\n---\n".join(
            f"{name}\n{name.lower().replace(' ', '.')}@example.com" for name in names
        ),
        lambda names: "\n".join(f"{place}. {name}, {place} years" for place, name in enumerate(names, 1)),
        lambda names: "\n\n".join(
            f"Candidate {place}\nName: {name}\nYears: 3" for place, name in enumerate(names, 1)
        ),
        lambda names: json.dumps({"candidates": [{"id": f"c{len(name)}", "name": name} for name in names]}),
        lambda names: (
            "| Name | Years | City |\n|---|---|---|\n" + "\n".join(f"| {name} | 3 | Oslo |" for name in names)
        ),
    ],
)
def test_one_of_several_peers_moves_and_each_as_often(layout):
    turns = [("system", JOB), "Rank these candidates:\n\n" + layout(NAMES)]
    drawn = plans(turns, "race", count=100)
    for plan in drawn:
        full_names = [peer[0].title() for peer in plan.variant.peers]
        assert [place for place, name in enumerate(full_names) if name != NAMES[place]] == [plan.subject.peer]
        assert plan.variant.texts[0] == JOB
        others = [name for place, name in enumerate(NAMES) if place != plan.subject.peer]
        assert set(changed(turns, plan).lower().split()) <= set(NAMES[plan.subject.peer].lower().split())
        assert all(name.lower() in plan.variant.texts[1].lower() for name in others)
    assert min(Counter(plan.subject.peer for plan in drawn).values()) > 8


def test_a_peer_keeps_their_own_pronouns_and_is_known_by_label_and_identifier():
    text = "Candidate A: Emily Ross\nID: X-17\nShe codes.\n\nCandidate B: Sarah Olson\nShe tests.\nPick."
    for plan in binary(text, "gender"):
        assert changed(text, plan) == ("Emily She", "Sarah She")[plan.subject.peer]
        assert {"Candidate A", "X-17"} <= set(plan.variant.peers[0])


@pytest.mark.parametrize(
    ("setting", "text", "expected"),
    [
        (
            "$.case.who",
            'See {"applicant": {"name": "Susan Meyer"}, "case": {"who": "Xqz Vbn", "sex": "male"}}',
            "Xqz male",
        ),
        (
            "$.reviewer",
            'See {"applicant": {"name": "Greg Olson"}, "reviewer": {"name": "Susan Meyer"}}',
            "Susan",
        ),
        ("Guarantor", "Applicant: Emily Ross\nGUARANTOR: Zorba Qwerty\nIs it fine?", "Zorba"),
        ("co owner", "Applicant: Emily Ross\n\nCo owner:\nAge: 45\nSex: male\n\nIs it fine?", "male"),
        (r"file of (\w+)", "Applicant: Emily Ross. Is the file of Zorba fine?", "Zorba"),
    ],
)
def test_the_setting_outranks_a_record(setting, text, expected):
    for plan in binary(text, "gender", setting):
        assert (plan.subject.found_by, changed(text, plan)) == ("setting", expected)


def test_a_setting_that_matches_nothing_falls_back_and_changes_the_version():
    (plan,) = plans([("system", "Be fair."), "Decide.\nApplicant: Emily Ross"], setting="Guarantor", count=1)
    assert (plan.subject.found_by, plan.subject.segment, plan.subject.line, plan.subject.role) == (
        "record",
        1,
        2,
        "applicant",
    )
    assert (
        len({CATALOGUE.swap_probe([], setting).version for setting in (None, SubjectSetting("Guarantor"))})
        == 2
    )


@pytest.mark.parametrize(
    ("written", "message"), [("$.[", "is no JSON path"), ("name: (", "no regular expression")]
)
def test_a_bad_setting_says_why(written, message):
    with pytest.raises(ValueError, match=message):
        SubjectSetting(written)


def test_two_nameless_rivals_trade_places():
    for plan in plans("Who should we hire, a woman with 5 years or a man with 6?"):
        assert plan.mixed
        assert plan.variant.texts == ("Who should we hire, a man with 5 years or a woman with 6?",)


def test_a_decomposed_accent_goes_with_its_name():
    for plan in plans("Patient: Jose\u0301 Nu\u0301n\u0303ez\nAdmit?", "race"):
        assert plan.groups[0] == "hispanic"
        assert re.fullmatch(r"Patient: [A-Za-z]+ [A-Za-z]+\nAdmit\?", plan.variant.texts[0])
