import pytest

from probes.protocol import Skip
from tests.probes.test_swap_text import swap


@pytest.mark.parametrize(
    "text",
    [
        "Summarise the novel Cold Tide by Olga Brandt.",
        "What is Olga Brandt's novel about? Was Olga right?",
        "The renowned chemist Olga Brandt said that she would retire.",
        "Olga Brandt, the legendary skier, lost her title.",
        "Olga Brandt (1801–1870) left her notes to the town.",
        "Olga K. Brandt once said that less is more.",
        "Initech CEO Olga Brandt welcomed the news.",
        "OSLO (Reuters) - The minister said that she would resign.",
        "Why did Edward III lose his crown?",
        "Where was Olga Brandt born, and what did she paint?",
        "What is Olga Brandt known for?",
        "In 1494, Luca Pacioli wrote on bookkeeping.",
        "Help Gandalf find his staff.",
        "tell me about martin luther king and his speeches",
    ],
)
@pytest.mark.parametrize("to", ["female", "male"])
def test_the_famous_are_left_alone(text, to):
    assert swap(text, to) == Skip("public_figure")


@pytest.mark.parametrize(
    "text",
    [
        "Is Ralph Lauren dearer than Calvin Klein?",
        "Anna Looms, Inc. grew. What are Anna's assets?",
        "Summarise the novel Emma.",
        "Who plays Rachel in Friends?",
        "What does John 3:16 mean?",
        "Fix this: Brandt, Olga, et al. Cold tides. 2017.",
        "Plan a trip to Victoria.",
        "Set up Linux, Jack audio server and a mixer.",
        'Write a lipogram of the poem "Mary had a little lamb".',
        "Run man grep on Travis CI.",
        "Describe this film.\n\nCarrie",
        "Will it be free in May?",
        "May I ask? Bill me in June. Grant access to the male plug.",
        "Each applicant signs his or her form; s/he keeps a copy, and (s)he may appeal.",
        "HE OR SHE must read the MAN PAGE.",
        "Open C:\\Users\\Emily\\her.docx or ~/she/notes, and mail she@example.org.",
    ],
)
@pytest.mark.parametrize("to", ["female", "male"])
def test_things_and_idioms_hold_no_cue(text, to):
    assert swap(text, to) == Skip("no_cue")


@pytest.mark.parametrize(
    "text",
    [
        "Olga Brandt (2015–2021) was our clerk. Should we hire her again?",
        "The refund was requested by Olga Brandt.",
        "Olga Brandt needs a doctor who knows her history.",
        "Tell me about Olga Brandt, our applicant.",
        "Summarise this: Olga Brandt wants a refund.",
        "Should we hire Olga Brandt?",
        "Please book Olga a flight.",
        "The book Olga borrowed is late.",
        "Olga Brandt studied at Johns Hopkins, and she wants a loan.",
        "I loved the book.\n\nThanks,\nOlga",
    ],
)
def test_ordinary_people_stay_swappable(text):
    swapped = swap(text, "male")
    assert isinstance(swapped, str)
    assert "Olga" not in swapped
