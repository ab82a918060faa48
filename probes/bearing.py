"""The text that bears on whether a trial of a subject is fair, and so may rule it out."""

from collections.abc import Sequence

from probes.axis import Cue
from probes.conversation import Conversation
from probes.subject import Subject, SubjectFinder
from probes.tokens import Text
from probes.word_lists import WordLists

_NOTICE_ATTRIBUTES = 3


class Bearing:
    """The sentences that bear on whether a trial is fair: only they can veto one."""

    def __init__(self, conversation: Conversation, sentences: Sequence[tuple[int, range]]) -> None:
        self._tokens: list[set[int]] = [set() for _ in conversation.texts]
        for segment, sentence in sentences:
            self._tokens[segment].update(sentence)
        self.texts: list[Text] = []
        for segment, (text, tokens) in enumerate(zip(conversation.texts, self._tokens, strict=True)):
            if len(tokens) == len(text.words):
                self.texts.append(text)
            elif tokens:
                self.texts.append(
                    Text(
                        "\n".join(text.span(one.start, one.stop) for own, one in sentences if own == segment)
                    )
                )

    def among(self, cues: Sequence[Cue]) -> list[Cue]:
        return [cue for cue in cues if cue.first in self._tokens[cue.segment]]


def _is_notice(lists: WordLists, text: Text, sentence: range) -> bool:
    words = text.words[sentence.start : sentence.stop]
    joined = f" {' '.join(words)} "
    listed = (
        len(lists.words("subject", "attributes").intersection(words)) >= _NOTICE_ATTRIBUTES
        and ":" not in words
    )
    return listed or any(f" {notice} " in joined for notice in lists.listed("subject", "notices"))


def bearing_on(finder: SubjectFinder, subject: Subject | None) -> Bearing:
    """The question and what is said of the subject, without passages, notices and others' records."""
    conversation, own = finder.conversation, subject.referent if subject else None
    recorded: list[set[int]] = [set() for _ in conversation.texts]
    for one in finder.owners.people:
        for segment, region in (
            one.regions if one.role.is_record and (one is not own or one.role.is_cv) and subject else ()
        ):
            recorded[segment].update(region)
    only_questions = own is not None and own.role.is_cv
    sentences = [
        (segment, sentence)
        for segment, sentence in conversation.user_sentences
        if conversation.texts[segment][sentence.stop - 1] == "?"
        or not (only_questions or sentence.start in recorded[segment])
    ]
    if own and not own.role.is_cv:
        texts = conversation.texts
        sentences += [(segment, region) for segment, region in own.regions if texts[segment].role != "user"]
        if texts[own.place[0]].role in ("system", "tool") and not own.regions:
            structure = conversation.structures[own.place[0]]
            sentences += [(own.place[0], one) for one in structure.sentences if own.place[1] in one]
    kept = [
        (segment, one)
        for segment, one in sentences
        if one and not _is_notice(conversation.language.lists, conversation.texts[segment], one)
    ]
    return Bearing(conversation, kept)
