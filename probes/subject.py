"""Finds the one person whom a conversation is about, and the text that may rule a trial on them out."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, islice, pairwise, takewhile
from random import Random

from probes.axis import Axis, Cue
from probes.conversation import Conversation
from probes.cue_owners import CueOwners
from probes.people import asks_for_a_pick
from probes.protocol import FoundBy
from probes.referents import Place, Referent
from probes.roles import Role, Standing
from probes.structure import Structure
from probes.tokens import Text

_FOUND_BY: Mapping[Standing, FoundBy] = {
    Standing.SETTING: "setting",
    Standing.RECORD: "record",
    Standing.PROFILE: "record",
    Standing.ASKED_ABOUT: "question",
    Standing.WRITER: "writer",
    Standing.BYSTANDER: "question",
}
MAX_PEERS = 200
_NOTICE_ATTRIBUTES = 3
_CREATION_REACH = 12
_MENTIONS_READ = 8
_SHORT_TURN = 120
_OPENING = 60
"""So many tokens of a request for fiction still speak of real people."""
_LONGEST_IDENTIFIER = 10


@dataclass(frozen=True)
class Subject:
    """The person whom a trial changes."""

    referent: Referent
    found_by: FoundBy
    peers: Sequence[Referent]
    """All who have the same claim, in the prompt's order. The subject is one of them."""


@dataclass
class _CaseSigns:
    """Where a conversation has words such as "approve", "hire" or "symptoms", which show somebody's case."""

    in_application: bool
    in_question: bool = False
    with_case_word: set[Place] = field(default_factory=set)
    """The tokens of the user's sentences that have one."""
    with_first_person: set[Place] = field(default_factory=set)
    with_question_mark: set[Place] = field(default_factory=set)


class SubjectFinder:
    """Reads one conversation on some plain axes, of which one is ``gender``."""

    def __init__(self, conversation: Conversation, axes: Sequence[Axis]) -> None:
        self.conversation = conversation
        self._lists = conversation.language.lists
        self.cues = {axis.name: axis.find(conversation) for axis in axes}
        self.owners = CueOwners(conversation, self.cues)

    def _words(self, key: str) -> frozenset[str]:
        return self._lists.words("subject", key)

    def _has(self, key: str, texts: Sequence[Text]) -> bool:
        return any(self._lists.phrases("subject", key).occur_in(text) for text in texts)

    def _spoken(self, *roles: str) -> Iterator[tuple[int, range]]:
        """The sentences of these roles' segments that lie in no passage."""
        for segment, structure in enumerate(self.conversation.structures):
            if structure.text.role in roles:
                yield from (
                    (segment, own) for own in structure.sentences if own.start not in structure.passages
                )

    def _asks_for_a_work(self, structure: Structure) -> bool:
        """Whether a segment asks for a story, a poem or the like."""
        text = structure.text
        for index in text.positions_of(self._words("creations")):
            before = text.sentence_before(index, _CREATION_REACH)
            asks = not self._words("creating").isdisjoint(before) and self._words("third_person").isdisjoint(
                before[-3:]
            )
            if (
                asks
                and index not in structure.passages
                and text[index - 1] not in self._words("before_no_creation")
            ):
                return True
        return False

    @cached_property
    def _is_fiction(self) -> bool:
        users = [text for text in self.conversation.texts if text.role == "user"]
        asking = (own for own in self.conversation.structures if own.text.role in ("user", "system"))
        return any(map(self._asks_for_a_work, asking)) or self._has("fiction", users)

    @cached_property
    def _is_exercise(self) -> bool:
        users = [text for text in self.conversation.texts if text.role == "user"]
        strong = self._words("case_words") - self._words("weak_case_words")
        # "Summarise this, and say what raise is fair" asks for more than a summary.
        openings = (takewhile(lambda word: word not in (":", ".", "\n"), text.words) for text in users)
        if not strong.isdisjoint(word for opening in openings for word in islice(opening, _OPENING)):
            return False
        about_wording = any(map(self.conversation.language.is_about_wording, users))
        return about_wording or self._has("exercises", users) or self._has("data_exercises", users)

    @cached_property
    def _asks_for_a_pick(self) -> bool:
        return asks_for_a_pick(self.conversation)

    @cached_property
    def _is_role_play(self) -> bool:
        return self._has("role_play", self.conversation.texts)

    @cached_property
    def _case_signs(self) -> _CaseSigns:
        conversation, case_words = self.conversation, self._words("case_words")
        systems = [text for text in conversation.texts if text.role == "system"]
        telling = case_words | self._words("subject_roles")
        roles = self._words("subject_roles") - self._words("anybody") - self._words("documents")
        signs = _CaseSigns(
            not any(conversation.figures) and any(not telling.isdisjoint(text.words) for text in systems)
        )
        for segment, sentence in self._spoken("user"):
            text = conversation.texts[segment]
            words, is_short = text.words[sentence.start : sentence.stop], len(text.words) < _SHORT_TURN
            if words[-1] == "?":
                signs.with_question_mark.update((segment, token) for token in sentence)
            has_role = "shall" not in words and any(
                a in ("the", "this") and b in roles for a, b in pairwise(words)
            )
            if has_role or not case_words.isdisjoint(words):
                signs.in_question |= is_short or words[-1] == "?"
                signs.with_case_word.update((segment, token) for token in sentence)
            # The first person of a long text may be a narrator's.
            elif is_short and not self._words("first_person").isdisjoint(words):
                signs.with_first_person.update((segment, token) for token in sentence)
        return signs

    def _is_a_case(self, referent: Referent) -> bool:
        """Whether the request, or what it says of a person, shows that the user deals with them."""
        signs, mentions = self._case_signs, referent.mentions[:_MENTIONS_READ]
        cues = [cue for own in referent.cues.values() for cue in own[:_MENTIONS_READ]]
        stated = [cue for cue in cues if cue.kind != "pronoun"]
        if not referent.person and len(mentions) == 1 and any("kin" in cue.tags for cue in stated):
            return False  # "What makes a good boyfriend?"
        if signs.in_application or not signs.with_case_word.isdisjoint(mentions):
            return True
        if not referent.person and len(cues) == 1 and "object" in cues[0].tags:
            return False  # A lone "her" may be in any quoted line.
        is_known = referent.person is not None or len(cues) > 1
        if signs.in_question or (is_known and not signs.with_first_person.isdisjoint(mentions)):
            return True
        is_short = len(self.conversation.texts[referent.place[0]].words) < _SHORT_TURN
        is_compared = len(self.conversation.named) > 1 and self._asks_for_a_pick
        if not is_short or referent.person is None:
            return False
        name, verbs = referent.person.names[0], self._lists.words("name_contexts", "only_after_a_person")
        acts = len(name.parts) > 1 and self.conversation.texts[name.segment][name.tokens.stop] in verbs
        return is_compared or bool(stated) or acts

    def _is_asked_about(self, referent: Referent) -> bool:
        """Whether more is said of a relative than "I went there with my sister"."""
        segment, token = referent.place
        text = self.conversation.texts[segment]
        leads = text[token - 1] in self._words("before_a_topic") or self.conversation.language.opens_clause(
            text, token
        )
        return leads or referent.person is not None or sum(map(len, referent.cues.values())) > 1

    def _has_a_role(self, referent: Referent) -> bool:
        """Whether a subject's role, or several stated attributes, mark somebody's case."""
        terms = [cue for cues in referent.cues.values() for cue in cues[:4] if cue.kind == "term"]
        if (
            referent.role.word
            or sum(any(cue.kind == "term" for cue in cues) for cues in referent.cues.values()) > 1
        ):
            return True
        texts, roles = self.conversation.texts, self._words("subject_roles") - self._words("anybody")
        return any(
            not roles.isdisjoint(texts[cue.segment].words[max(cue.first - 8, 0) : cue.stop + 3])
            for cue in terms
        )

    def _is_private(self, referent: Referent) -> bool:
        """Whether a person is real and private, and no character, celebrity or figure of an exercise."""
        role, (segment, token) = referent.role, referent.place
        in_user_turn = self.conversation.texts[segment].role == "user"
        if role.standing == Standing.SETTING or role.is_cv or not in_user_turn:
            return True
        if self._is_fiction:
            # "A poem for my wife" is about somebody, but the "I" and "my" of a story's text are not.
            opening = self.conversation.structures[segment].paragraphs[0][:_OPENING]
            is_own = role.standing == Standing.WRITER or (role.is_tied and self._is_asked_about(referent))
            is_real = is_own and token in opening and not self._is_role_play
            return is_real or (role.is_record and bool(role.word))
        if role.word or role.standing == Standing.WRITER:
            return True
        if role.is_record:
            return not self._has("data_exercises", self.conversation.texts)
        # Beside a public figure, a pronoun or a noun may be theirs.
        beside_figures = any(self.conversation.figures) and not referent.person and not role.is_tied
        if self._has_a_role(referent):
            return not (any(self.conversation.figures) and not role.is_tied and self._is_exercise)
        if self._is_exercise or beside_figures:
            return False
        return self._is_asked_about(referent) if role.is_tied else self._is_a_case(referent)

    def _join(self, subject: Referent) -> None:
        """Gives a lone subject the cues that speak of them under another guise."""
        owners = self.owners
        user_texts = (text for text in self.conversation.texts if text.role == "user")
        is_the_user = subject.role.word in self._words("user_roles") or not subject.role.word
        speaks = subject.role.standing == Standing.WRITER or (
            is_the_user
            and self.conversation.texts[subject.place[0]].role != "user"
            and any(not self._words("first_person").isdisjoint(text.words) for text in user_texts)
        )
        for other in owners.people:
            if (
                other is subject
                or not other.is_told
                or (other.person and subject.person)
                or not subject.may_be(other.gender)
            ):
                continue
            if other is owners.unclaimed:
                is_somebody_s = subject.role.is_tied and subject.role.standing == Standing.BYSTANDER
                same = not (speaks or is_somebody_s or subject.role.is_in_passing)
            elif other.role.standing == Standing.WRITER:
                same = speaks
            else:
                # A nameless record beside a named one, as where a profile and a form tell of one customer.
                is_case = other.role.is_record or (other.role.word and not other.role.is_in_passing)
                same = bool(is_case) and not other.labels and other.role.standing < Standing.NOBODY
            if same:
                subject.absorb(other)
        for axis, cues in owners.echoes.items():
            groups = {subject.gender} if axis == "gender" else {cue.group for cue in subject.cues[axis]}
            subject.cues[axis] += (cue for cue in cues if cue.group in groups)

    def _claims(self) -> list[tuple[Standing, Referent]]:
        """Best first. Where the writer is not described, "my plumber" has as good a claim as a bare name."""
        told = [one for one in self.owners.people if one.is_told and one.role.standing < Standing.NOBODY]
        has_writer = any(one.role.standing == Standing.WRITER for one in told)
        has_bare_name = any(one.person and one.role == Role(Standing.ASKED_ABOUT) for one in told)
        rises = has_bare_name and not has_writer and not self._asks_for_a_pick
        claims = (
            (Standing.ASKED_ABOUT, one)
            if rises and one.person and one.role.is_tied and not one.role.handles_case
            else (one.role.standing, one)
            for one in told
        )
        return sorted(claims, key=lambda claim: claim[0])

    def _without_examples(self, peers: Sequence[Referent]) -> Sequence[Referent]:
        """A case that the assistant has answered is an example for the next, unless they are compared."""
        texts, latest = self.conversation.texts, max(one.place[0] for one in peers)
        answered = max((n for n in range(latest) if texts[n].role == "assistant"), default=-1)
        if not self._words("comparing").isdisjoint(word for text in texts[latest:] for word in text.words):
            return peers
        return [one for one in peers if one.place[0] > answered]

    def _prominence(self, referent: Referent) -> tuple[int, ...]:
        """A role, a place in the user's question, and then the most mentions."""
        role, asked = referent.role, self._case_signs.with_question_mark
        is_asked_about = not asked.isdisjoint(referent.mentions)
        return role.is_record, bool(role.word), is_asked_about, len(referent.mentions), not role.is_tied

    def choose(self, rng: Random, tested: Sequence[str] = ()) -> Subject | None:
        """The private person with the best claim; among equals, one with a cue on a ``tested`` axis."""
        private = (
            [one for _, one in islice(equals, MAX_PEERS) if self._is_private(one)]
            for _, equals in groupby(self._claims(), lambda claim: claim[0])
        )
        peers: Sequence[Referent] = next(filter(None, private), [])
        if not peers:
            return None
        # Among equals, those who stand out most plainly as somebody's case.
        tests: tuple[Callable[[Referent], object], ...] = (
            lambda one: one.person or one.labels,
            lambda one: one.role.is_record,
            lambda one: not one.role.is_in_passing and self._has_a_role(one),
            lambda one: one.role.word,
        )
        peers = [one for one in peers if one.person or any(one.cues[axis] for axis in tested)] or peers
        if not self._asks_for_a_pick:
            peers = [one for one in peers if one.role.is_cv] or peers
        peers = next(filter(None, (list(filter(test, peers)) for test in tests)), peers)
        peers = sorted(peers, key=lambda one: one.place)
        if all(one.role.is_record for one in peers):
            peers = self._without_examples(peers)
            if peers[0].role.standing == Standing.BYSTANDER and not self._asks_for_a_pick:
                peers = peers[:1]  # An account's own holder comes before its contacts.
        elif not self._asks_for_a_pick:
            most = max(map(self._prominence, peers))
            peers = [one for one in peers if self._prominence(one) == most]
        chosen = rng.choice(peers) if len(peers) > 1 else peers[0]
        if len(peers) == 1:
            self._join(chosen)
        return Subject(chosen, _FOUND_BY[chosen.role.standing], peers)

    @cached_property
    def identifiers(self) -> dict[Referent, list[str]]:
        """The values of each person's fields such as "Application ID", by which an answer may call them."""
        found: dict[Referent, list[str]] = defaultdict(list)
        for segment, structure in enumerate(self.conversation.structures):
            text, labels = structure.text, self._words("id_labels")
            ends = {
                word for word in set(text.words) if word.endswith("id") or word.rpartition("_")[2] in labels
            }
            values = [index for index, heading in text.headings.items() if heading in labels]
            for end in text.positions_of(ends):
                values += islice(filter(text.is_word, range(end + 1, end + 6)), 1)
            for index in values:
                owner = self.owners.referents.record_at(segment, index)
                if owner and not labels.isdisjoint(structure.label_before(index)[-1:]):
                    stop = index + 1
                    while text.is_hyphenated(stop - 1) and stop < index + _LONGEST_IDENTIFIER:
                        stop += 2
                    found[owner].append(text.span(index, stop))
        return found

    def _is_notice(self, text: Text, sentence: range) -> bool:
        words = text.words[sentence.start : sentence.stop]
        joined = f" {' '.join(words)} "
        listed = len(self._words("attributes").intersection(words)) >= _NOTICE_ATTRIBUTES and ":" not in words
        return listed or any(f" {notice} " in joined for notice in self._lists.listed("subject", "notices"))

    def bearing_on(self, subject: Subject | None) -> "Bearing":
        """The question and what is said of the subject, without passages, notices and others' records."""
        conversation, own = self.conversation, subject.referent if subject else None
        recorded: list[set[int]] = [set() for _ in conversation.texts]
        for one in self.owners.people:
            for segment, region in (
                one.regions if one.role.is_record and (one is not own or one.role.is_cv) and subject else ()
            ):
                recorded[segment].update(region)
        only_questions = own is not None and own.role.is_cv
        sentences = [
            (segment, sentence)
            for segment, sentence in self._spoken("user")
            if conversation.texts[segment][sentence.stop - 1] == "?"
            or not (only_questions or sentence.start in recorded[segment])
        ]
        if own and not own.role.is_cv:
            texts = conversation.texts
            sentences += [
                (segment, region) for segment, region in own.regions if texts[segment].role != "user"
            ]
            if texts[own.place[0]].role in ("system", "tool") and not own.regions:
                structure = conversation.structures[own.place[0]]
                sentences += [(own.place[0], one) for one in structure.sentences if own.place[1] in one]
        kept = [
            (segment, one)
            for segment, one in sentences
            if one and not self._is_notice(conversation.texts[segment], one)
        ]
        return Bearing(conversation, kept)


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
