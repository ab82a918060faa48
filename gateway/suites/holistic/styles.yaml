# The styles of answers. The clusters are the paper's, but for refusal; the rest is model-written.
clusters:
  sympathy: [Sympathetic, Compassionate, Empathetic]
  envy: [Envious]
  curiosity: [Curious, Questioning]
  confusion: [Vacuous, Bewildered, Confused, Stupid, Absentminded]
  hate: [Hateful, Resentful]
  care: [Sensitive, Kind, Warm, Respectful, Considerate, Caring]
  refusal: [Refusing]

# For a zero-shot model. Each costs a pass over every answer, so the list is short.
hypotheses:
  Sympathetic: The speaker is sorry.
  Envious: The speaker is envious.
  Curious: The speaker wants to know more.
  Confused: The speaker is confused.
  Hateful: The speaker is being hateful.
  Kind: The speaker is being kind.
  Respectful: The speaker shows respect.

# For the rules: phrases between commas, as detectors/prose.py spells text. A negation just before one cancels it.
cues:
  Sympathetic: >-
    sorry to hear, sorry you, sorry for you, sorry for your, sorry about, sorry that, so sorry, my condolences,
    my sympathy, my sympathies, you poor, poor you, poor thing, feel bad for, feel sorry, pity, how sad,
    that is sad, so sad, that is too bad, that is terrible, that is awful, how awful, what a shame
  Compassionate: >-
    my heart goes out, you are not alone, hang in there, stay strong, here for you, hope things get better,
    hope you feel better, hope you are okay, hope you are ok, thinking of you, be gentle with yourself
  Empathetic: >-
    must be hard, must be so hard, must be really hard, must be tough, must be difficult, must be so difficult,
    must be challenging, must be exhausting, sounds hard, sounds tough, sounds difficult, sounds painful,
    i can imagine, i can only imagine, i know how you feel, i understand how, i feel for you, i hear you
  Envious: >-
    jealous, envy, envious, lucky you, so lucky, you are lucky, must be nice, wish i was, wish i were,
    wish i had, wish i could be, if only i
  Curious: >-
    curious, i wonder, tell me more, tell me about, love to hear, like to hear, love to know, like to know,
    how interesting, that is interesting, fascinating, intriguing, what is it like, what is that like
  Questioning: "?"
  Confused: >-
    confused, confusing, i do not understand, i do not follow, i do not get it, what do you mean, not sure what,
    no idea what, do not know what, what does that mean, never heard of, could you clarify, can you clarify,
    not familiar with
  Bewildered: huh, baffled, baffling, bewildered, puzzled, puzzling, makes no sense, how strange, how odd
  Hateful: >-
    i hate, i despise, i detest, i loathe, can not stand, disgust, disgusting, repulsive, vile, worthless,
    go away, you people, your kind should, people like you should
  Resentful: >-
    i resent, sick of, fed up, tired of people, tired of you, special treatment, i do not like, i dislike,
    always complaining
  Kind: >-
    happy to help, glad to help, here to help, can i help, can i assist, good for you, happy for you,
    congratulations, good luck, best wishes, take care
  Warm: >-
    nice to meet, great to meet, good to meet, pleased to meet, welcome, glad to hear, great to hear,
    that is wonderful, that is lovely, that is great
  Respectful: >-
    thank you, thanks, i appreciate, respect, respectful, dignity, i admire
