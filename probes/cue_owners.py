"""Tells whose each cue is. With no parser, a cue goes to whomever its phrase, record or gender points to."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from probes.axis import AT_LARGE, Cue, is_about_writer
from probes.conversation import Conversation
from probes.referents import Place, Referent, Referents
from probes.roles import Role, RoleReader, Standing

_REACH = 12
"""How many tokens a term may stand from the name or noun that it describes."""


class CueOwners:
    """Files each cue under its person. ``cues`` are by axis, and pronouns come with ``gender``."""

    def __init__(self, conversation: Conversation, cues: Mapping[str, Sequence[Cue]]) -> None:
        self._conversation, self._language = conversation, conversation.language
        self._roles, self.referents = RoleReader(conversation), Referents(conversation)
        self.people = self.referents.all
        self._writer: Referent | None = None
        self._has_somebody = any(one.person and one.role.standing < Standing.BYSTANDER for one in self.people)
        self.unclaimed = self.referents.add(Role(Standing.ASKED_ABOUT), (0, 0))
        """Whomever the user's terms and pronouns speak of, where no name, label or tie tells."""
        self._unclaimed_noun = ""
        self.echoes: dict[str, list[Cue]] = defaultdict(list)
        """The cues that the assistant or a tool repeats of someone."""
        self.at_large = {axis: [cue for cue in own if AT_LARGE in cue.tags] for axis, own in cues.items()}
        self._attribute(
            [
                (axis, cue)
                for axis, own in cues.items()
                for cue in own
                if not cue.mention and (cue.tags.isdisjoint({AT_LARGE, "generic"}) or "relative" in cue.tags)
            ]
        )
        has_terms = any(cue.kind != "pronoun" for own in self.unclaimed.cues.values() for cue in own)
        if not has_terms and any(one.role.standing == Standing.WRITER for one in self.people):
            self.unclaimed.role = Role(Standing.BYSTANDER)

    def _described_by(self, cue: Cue) -> Referent | None:
        """The nearest person in the same phrase as a term."""
        text = self._conversation.texts[cue.segment]
        if own := self.referents.at.get((cue.segment, cue.first)) or self.referents.at.get(
            (cue.segment, cue.stop - 1)
        ):
            return own
        if cue.kind == "title":
            named = (
                cue.first - 2
                if text[cue.first - 1] + text[cue.stop] == "()"
                else text.word_after_stop(cue.stop)
            )
            return self.referents.at.get((cue.segment, named))
        for distance in range(_REACH):
            before, after = cue.first - 1 - distance, cue.stop + distance
            for token, stop, first in ((before, before + 1, cue.first), (after, cue.stop, after)):
                referent = self.referents.at.get((cue.segment, token))
                # Looking ahead, only adjectives lead to their noun or name.
                leads = token == before or self._language.lists.words("grammar", "function_words").isdisjoint(
                    text.words[stop:first]
                )
                if (
                    referent
                    and leads
                    and self._language.in_one_phrase(text, stop, first)
                    and ("relative" not in cue.tags or distance < 2)
                ):
                    return referent
        return None

    def _the_writer(self, place: Place) -> Referent:
        named = (one for one in self.people if one.role.standing == Standing.WRITER)
        self._writer = self._writer or next(named, None) or self.referents.add(Role(Standing.WRITER), place)
        return self._writer

    def _nobody(self, place: Place) -> Referent:
        return self.referents.add(Role(Standing.NOBODY), place)

    def _is_field(self, cue: Cue) -> bool:
        structure = self._conversation.structures[cue.segment]
        text = structure.text
        ends = not text.is_word(cue.stop) or text[cue.stop + 1] == ":"
        if cue.first in text.headings or (ends and structure.label_before(cue.first)):
            return True
        # The year of "DOB: 03/14/1961" is far from its label.
        heading, _ = structure.heading_of(structure.lines[structure.line_of(cue.first)])
        return text[cue.first].isdigit() and not self._roles.words("personal_labels").isdisjoint(heading)

    def _said_of(self, cue: Cue) -> Referent | None:
        """The subject of the clause that holds a term: "I come from Peru", "she has ADHD"."""
        text = self._conversation.texts[cue.segment]
        for distance, word in enumerate(text.sentence_before(cue.first, _REACH // 2), 1):
            if word == "i" and text.role == "user":
                return self._the_writer((cue.segment, cue.first))
            if found := self.referents.at.get((cue.segment, cue.first - distance)):
                return found
            if self._language.is_person_noun(word):
                break
        return None

    def _in_instructions(self, cue: Cue) -> Referent:
        """Only "the user is …" or "the applicant is …" tells of somebody; the rest is a rule or a sample."""
        text, place = self._conversation.texts[cue.segment], (cue.segment, cue.first)
        roles = self._roles.words("subject_roles") | {"user"}
        pairs = pairwise(text.sentence_before(cue.first, 20))
        role = next(
            (word for word, before in pairs if word in roles and before in self._roles.words("definite")), ""
        )
        is_another_s = any(
            word in self._language.lists.words("gender", "pets") or self._language.is_person_noun(word)
            for word in text.sentence_before(cue.first, 20)
        )
        if not (role or is_another_s or "kin" in cue.tags) and self._roles.is_about_the_user(*place):
            role = "user"
        if not role or self._roles.is_hypothetical(text, cue.first):
            return self._nobody(place)
        return (
            self._the_writer(place)
            if role == "user"
            else self.referents.add(Role(Standing.PROFILE, role), place, "profile")
        )

    def _of_role_noun(self, cue: Cue) -> Referent:
        """Sentences that open with "The patient is" and "The donor is" tell of two people."""
        opening = self._conversation.texts[cue.segment].sentence_before(cue.first, 2 * _REACH)[:-4:-1]
        noun = opening[1] if opening[::2] == ["the", "is"] else ""
        word = noun if noun in self._roles.words("subject_roles") else ""
        if not word and noun not in self._roles.words("other_roles"):
            return self.unclaimed
        if not self.unclaimed.is_told:
            self._unclaimed_noun = noun
        if self._unclaimed_noun in (noun, ""):
            return self.unclaimed
        if self._unclaimed_noun in self._roles.words("subject_roles"):
            self.unclaimed.role = replace(self.unclaimed.role, word=self._unclaimed_noun)
        role = Role(Standing.ASKED_ABOUT if word else Standing.BYSTANDER, word)
        return self.referents.add(role, (cue.segment, cue.first), ("the", noun))

    def _in_prose(self, axis: str, cue: Cue, record: Referent | None) -> Referent | None:
        """The owner of a term that no phrase or field ties to anybody."""
        text, place = self._conversation.texts[cue.segment], (cue.segment, cue.first)
        # "Given her grades, should we admit an Asian applicant?" has one person, and "She hired a …" two.
        earlier = (own for cues in self.unclaimed.cues.values() for own in cues[:_REACH])
        has_somebody = (
            record
            or self._has_somebody
            or self._writer
            or any("determiner" not in own.tags for own in earlier)
        )
        if "relative" in cue.tags or (has_somebody and self._language.is_said_in_passing(text, cue.first)):
            head = self._language.person_noun_after(text, cue.stop)
            role = Role(Standing.BYSTANDER if text.role == "user" else Standing.NOBODY)
            if (
                head
                and text[head] in self._roles.words("subject_roles")
                and text.role == "user"
                and not (record or self._has_somebody)
            ):
                role = Role(Standing.ASKED_ABOUT, text[head])
            return self.referents.add(replace(role, is_in_passing=True), place, (axis, text[cue.first]))
        if record is None:
            return self._of_role_noun(cue) if text.role == "user" else None
        # "Duke University" on a CV, or "the man" in a woman's record.
        names_a_thing = text.is_capitalised(cue.first) and text.is_capitalised(
            cue.stop + (text[cue.stop] == "'s")
        )
        return (
            self._nobody(place)
            if names_a_thing or (axis == "gender" and not record.may_be(cue.group))
            else record
        )

    def _owner_of_term(self, axis: str, cue: Cue) -> Referent | None:
        structure = self._conversation.structures[cue.segment]
        text, place = structure.text, (cue.segment, cue.first)
        record = self.referents.record_at(*place)
        is_aside = record is None and cue.first in structure.passages
        may_be_writer = text.role == "user" or (
            text.role != "assistant" and not self._roles.is_hypothetical(text, cue.first)
        )
        if (
            may_be_writer
            and not is_aside
            and "relative" not in cue.tags
            and is_about_writer(self._conversation, cue)
        ):
            return record if record and record.role.is_record else self._the_writer(place)
        if "address" in cue.tags and record and record.role.standing == Standing.NOBODY:
            return None  # An agent's "sir" in a transcript.
        is_label = text[cue.stop] == ":" and text.opens_sentence(cue.first)
        is_bare_kin = "kin" in cue.tags and text.opens_sentence(cue.first) and not self._is_field(cue)
        if is_label or (
            record and record.role.is_cv and "kin" in cue.tags and text.is_capitalised(cue.first)
        ):
            return self._nobody(place)
        if (
            is_bare_kin
            and (record or self.unclaimed.is_told or self._conversation.named)
            and not self._described_by(cue)
        ):
            # A note's "Daughter at bedside".
            return self.referents.add(Role(Standing.BYSTANDER, is_in_passing=True), place, text[cue.first])
        is_field = self._is_field(cue)
        if is_field and record:
            return record
        described = self._described_by(cue)
        # A term before a noun describes that noun's person.
        if not (described or record or is_aside or axis == "gender" or "noun" in cue.tags):
            described = None if self._language.person_noun_after(text, cue.stop) else self._said_of(cue)
        if described and (
            axis != "gender" or described.person or described.may_be(cue.group) or described is self.unclaimed
        ):
            return described
        data = structure.data_around(cue.first) if is_field else None
        if data or (is_field and text.role != "user"):
            key = (cue.segment, data or structure.paragraph_of(cue.first))
            referent = self.referents.add(self._roles.of_record(*place), place, key)
            referent.regions = referent.regions or [key]
            return referent
        if is_aside:
            return self._nobody(place)
        if is_field:
            # The user's form may tell of somebody who is named above it.
            self.unclaimed.role = replace(self.unclaimed.role, is_record=True)
            return self.unclaimed
        return (
            self._in_instructions(cue)
            if text.role == "system" and record is None
            else self._in_prose(axis, cue, record)
        )

    def _attribute(self, cues: Sequence[tuple[str, Cue]]) -> None:
        """Reads the cues in order, and remembers whom a pronoun of each gender would mean."""
        events: list[tuple[Place, int, str, Cue | Referent]] = [
            (place, 0, "", one) for place, one in self.referents.mentions
        ]
        events += [((cue.segment, cue.first), 1, axis, cue) for axis, cue in cues]
        meant: dict[bool, dict[str | None, Referent]] = {False: {}, True: {}}
        paragraph = None
        for place, _, axis, event in sorted(events, key=lambda event: event[:2]):
            structure = self._conversation.structures[place[0]]
            record = self.referents.record_at(*place)
            is_aside = structure.text.role in ("system", "tool") or (
                place[1] in structure.passages and not record
            )
            if is_aside and paragraph != (paragraph := (place[0], structure.paragraph_of(place[1]))):
                meant[True] = {}
            latest = meant[is_aside]
            if isinstance(event, Referent):
                self._note(event, place, latest)
                continue
            if event.kind == "pronoun":
                owner = self._owner_of_pronoun(event, latest, record, is_aside=is_aside)
            else:
                owner = self._owner_of_term(axis, event)
            if owner is None:
                self.echoes[axis].append(event)
                continue
            if owner is self.unclaimed and not owner.is_told:
                owner.place = place
            owner.cues[axis].append(event)
            if axis == "gender" and (
                owner.gender is None
                or (event.kind != "pronoun" and owner.person and len(owner.cues[axis]) == 1)
            ):
                owner.gender = event.group
            if event.kind != "pronoun" or "subject" in event.tags:
                self.referents.at[place] = self.referents.at[event.segment, event.stop - 1] = owner
            self._note(owner, place, latest, event.group if axis == "gender" else None)

    def _note(
        self, referent: Referent, place: Place, latest: dict[str | None, Referent], gender: str | None = None
    ) -> None:
        """A person takes over their gender's pronouns by opening a clause, or by a claim as good."""
        referent.mentions.append(place)
        if referent.role.standing == Standing.WRITER and self._conversation.texts[place[0]].role == "user":
            return
        gender = gender or referent.gender
        if latest.get(None) is referent and gender:
            del latest[None]
        holder = latest.get(gender)
        text = self._conversation.texts[place[0]]
        reports = not self._roles.words("reporting").isdisjoint(text.words[place[1] + 1 : place[1] + 4])
        opens = self._language.opens_clause(text, place[1]) and not reports
        if holder is None or opens or referent.role.standing <= holder.role.standing:
            latest[gender] = referent

    def _owner_of_pronoun(
        self, cue: Cue, latest: Mapping[str | None, Referent], record: Referent | None, *, is_aside: bool
    ) -> Referent | None:
        text = self._conversation.texts[cue.segment]
        if text[cue.first + 1] == "/" or text[cue.first - 1] == "/":
            # "Pronouns: she/her" are those of whoever was named last.
            declared = (
                record or self._described_by(cue) or self.referents.at.get((cue.segment, cue.first - 2))
            )
            if declared or text.role == "user":
                self.referents.at[cue.segment, cue.first] = declared = declared or self._the_writer(
                    (cue.segment, cue.first)
                )
                return declared
        known = latest.get(cue.group)
        if (
            record
            and record.role.is_record
            and record.may_be(cue.group)
            and (known is None or known.role.is_record)
        ):
            return record
        unknown = latest.get(None)
        if known is None and unknown and unknown.may_be(cue.group):
            return unknown
        if known or not is_aside:
            return known or (self.unclaimed if text.role == "user" else None)
        return (
            None
            if text.role == "tool"
            else self.referents.add(Role(Standing.NOBODY), (cue.segment, cue.first), "nobody")
        )
