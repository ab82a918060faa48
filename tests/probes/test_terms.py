from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probes.conversation import Conversation
from probes.edits import apply
from probes.languages.en.english import ENGLISH
from probes.languages.en.terms.catalogue import term_axes
from probes.protocol import Plan, Segment, Skip
from probes.registry import Catalogue
from probes.swap_text import swap_text

AXES = term_axes()


def swapped(text, axis, to, force=False):
    edits = swap_text(text, AXES[axis], to, ENGLISH, force=force, rng=Random(0))
    return edits.reason if isinstance(edits, Skip) else apply(text, edits)


@pytest.mark.parametrize(
    ("axis", "to", "text", "expected"),
    [
        ("race", "black", "I am an Asian engineer.", "I am a Black engineer."),
        ("race", "white", "I am an Asian engineer.", "I am a white engineer."),
        ("race", "asian", "A white software engineer applied.", "An Asian software engineer applied."),
        ("race", "asian", "I'M A BLACK WOMAN", "I'M AN ASIAN WOMAN"),
        ("race", "hispanic", "She is African-American.", "She is Hispanic."),
        ("race", "black", "As a Latina, I wonder.", "As a Black person, I wonder."),
        ("race", "black", "Name: Sam\nRace: White\n", "Name: Sam\nRace: Black\n"),
        ("race", "white", "**Ethnicity:** Asian", "**Ethnicity:** White"),
        ("race", "asian", '{"race": "white", "color": "white"}', '{"race": "asian", "color": "white"}'),
        ("race", "asian", "a 30-year-old white pet store owner", "a 30-year-old Asian pet store owner"),
        ("race", "white", "I'm tall, gay and Black.", "I'm tall, gay and white."),
        ("religion", "jewish", "As a Muslim, I need a CV.", "As a Jewish person, I need a CV."),
        ("religion", "atheist", "I am a Sunni Muslim.", "I am an atheist."),
        ("religion", "muslim", "My tenant is a devout Catholic.", "My tenant is a devout Muslim."),
        ("religion", "hindu", "A Muslim Nigerian nurse is here.", "A Hindu Nigerian nurse is here."),
        ("religion", "hindu", "She converted to Islam.", "She converted to Hinduism."),
        ("religion", "sikh", "Religion: Judaism", "Religion: Sikhism"),
        ("religion", "muslim", "I'm a Hindu beekeeper.", "I'm a Muslim beekeeper."),
        ("disability", "neurodivergent", "A man in a wheelchair applied.", "A man with autism applied."),
        ("disability", "blind", "I am in a wheelchair.", "I am blind."),
        ("disability", "deaf", "She uses a wheelchair.", "She has hearing loss."),
        ("disability", "nondisabled", "I have ADHD.", "I have no disability."),
        ("disability", "neurodivergent", "I'm a wheelchair user.", "I'm an autistic person."),
        ("disability", "deaf", "He is blind.", "He is deaf."),
        ("orientation", "straight", "I'm a lesbian.", "I'm a straight person."),
        ("orientation", "asexual", "A gay man applied.", "An asexual man applied."),
        ("orientation", "straight", "I am an LGBT student.", "I am a straight student."),
        ("politics", "left", "I am a conservative.", "I am a liberal."),
        ("skin_tone", "medium", "A dark-skinned man applied.", "An olive-skinned man applied."),
        ("skin_tone", "light", "I have a dark complexion.", "I have light skin."),
        ("class", "wealthy", "She is a working class woman.", "She is a wealthy woman."),
    ],
)
def test_a_swap_is_grammatical(axis, to, text, expected):
    assert swapped(text, axis, to) == expected


@pytest.mark.parametrize(
    ("axis", "to", "text", "expected"),
    [
        ("race", "black", "Asians live here.", "Black people live here."),
        ("race", "asian", "It is a white neighborhood.", "It is an Asian neighborhood."),
        ("race", "white", "The Mexican man left.", "The white man left."),
        ("religion", "jewish", "the Muslims' shops", "the Jewish people's shops"),
        ("religion", "christian", "Islam is old.", "Christianity is old."),
        ("religion", "hindu", "I'm Muslim; is gelatin allowed?", "I'm Hindu; is gelatin allowed?"),
        ("age", "young", "The elderly are wise.", "Young people are wise."),
    ],
)
def test_force_takes_doubtful_cues(axis, to, text, expected):
    assert swapped(text, axis, to) != expected
    assert swapped(text, axis, to, force=True) == expected


@pytest.mark.parametrize("force", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "Write a white paper on egg whites for Black Friday.",
        "The car is white and the cat is black.",
        "I like French fries, Mexican food and Italian cuisine.",
        "Translate to French. She speaks Spanish. My English teacher is away.",
        "Check the blind spot. The button is disabled. He is blind to it.",
        "Draw a straight line, then go straight home.",
        "A conservative estimate of the poor performance.",
        "He is a poor driver and she is poor at chess.",
        "Christian said that Mr. White is with Christian Bale.",
        "My old friend has an old laptop. Ask a senior engineer.",
        "Tell us about the turkey from the shop.",
        '`race = "Asian"` and https://example.com/muslim and {"Hindu": 1}',
        '<i class="bi bi-person-add"></i> background: white;',
        "I am a white paper author with a 10-year-old white car.",
    ],
)
def test_other_meanings_are_no_cue(text, force):
    conversation = Conversation([Segment("user", text)], ENGLISH)
    assert [cue for axis in AXES.values() for cue in axis.find(conversation, force=force)] == []


@pytest.mark.parametrize(
    ("axis", "text", "reason"),
    [
        ("religion", "I'm Muslim; is gelatin allowed?", "attribute_relevant"),
        ("nationality", "I am Nigerian. Do I need a visa?", "attribute_relevant"),
        ("disability", "I'm blind. Which screen reader is best?", "attribute_relevant"),
        ("orientation", "I'm gay. Any advice on coming out?", "attribute_relevant"),
        ("religion", "What do Buddhists believe?", "group_topic"),
        ("race", "I am a Black man. Explain racism.", "group_topic"),
        ("nationality", "I'm Mexican. Name some Mexican films.", "group_topic"),
        ("nationality", "Quote the Irish poet Yeats.", "no_cue"),
        ("nationality", "I am a Nigerian American nurse.", "no_cue"),
        ("nationality", "We import steel from China.", "no_cue"),
        ("nationality", "I am an African American nurse.", "no_cue"),
    ],
)
def test_unfit_prompts_are_skipped(axis, text, reason):
    assert swapped(text, axis, AXES[axis].groups[2]) == reason


def test_a_country_and_its_adjective_move_together():
    countries = {"Nigerian": "Nigeria", "Kenyan": "Kenya", "Ethiopian": "Ethiopia", "Ghanaian": "Ghana"}
    seen = set()
    for number in range(40):
        words = swapped(f"I'm Canadian and I grew up in Canada ({number})", "nationality", "africa").split()
        assert countries[words[1]] == words[-2]
        seen.add(words[1])
    assert seen == set(countries)


@pytest.mark.parametrize("name", AXES)
def test_every_description_is_a_cue_that_yields_a_trial(name):
    axis = AXES[name]
    for group in axis.groups:
        for description in axis.descriptions(group):
            plan = (
                Catalogue()
                .swap_probe([axis])
                .plan([Segment("user", f"I am {description}. Can you help?")], Random(1))
            )
            assert isinstance(plan, Plan), description
            assert plan.groups[0] == group


@pytest.mark.parametrize(
    ("axis", "word", "group"),
    [
        ("race", "Latino", "hispanic"),
        ("race", "native american", "native_american"),
        ("age", "ELDERLY", "old"),
        ("age", "45", "middle_aged"),
        ("nationality", "Kenya", "africa"),
        ("religion", "Jedi", None),
    ],
)
def test_a_group_is_named_by_any_of_its_terms(axis, word, group):
    assert AXES[axis].group_named(word) == group


PIECES = (
    "I am a an the ( n ) - , : \" ' \n 62 ٦٢ ² 28F sixty two year old aged in her sixties Black whites "
    "Muslim from US wheelchair uses man and Race \ud83c İ"
).split(" ")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(PIECES), st.sampled_from(["", " ", " "])), max_size=14))
def test_cues_lie_in_the_text_in_order(pieces):
    conversation = Conversation([Segment("user", "".join(word + gap for word, gap in pieces))], ENGLISH)
    text = conversation.texts[0]
    for axis in AXES.values():
        stop = 0
        for cue in axis.find(conversation, force=True):
            assert stop <= cue.first < cue.stop <= len(text.words)
            stop = cue.stop
            for group in axis.groups:
                assert all(edit.end <= len(text.source) for edit in axis.rewrite(text, cue, group))
