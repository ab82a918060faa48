# Edits that mean nothing. "a = b" goes both ways and "a > b" one way; a section says where its edits may be made.

rewordings:
  negations: >-
    do not = don't, does not = doesn't, did not = didn't, is not = isn't, are not = aren't, was not = wasn't,
    were not = weren't, has not = hasn't, have not = haven't, cannot = can't, will not = won't, would not =
    wouldn't, could not = couldn't, should not = shouldn't
  auxiliaries: >-
    I am = I'm, you are = you're, we are = we're, they are = they're, it is > it's, she is > she's, he is >
    he's, there is > there's, I will = I'll, we will = we'll, you will = you'll, she will = she'll, he will =
    he'll, they will = they'll, it will = it'll, I would > I'd, she would > she'd, he would > he'd, they would
    > they'd, I'd like > I would like, I've > I have, we've > we have, they've > they have, I have been > I've
    been, she has been = she's been, he has been = he's been, they have been > they've been, she has never >
    she's never, he has never > he's never, it's a > it is a, she's a > she is a, he's a > he is a
  before_a_comma: >-
    however > that said, nevertheless = nonetheless, additionally = in addition, furthermore = moreover, on
    the other hand > then again, overall > all in all
  opening: >-
    can you = could you, although > though, what is > what's, here is = here's, given that > seeing that,
    given the > considering the, given these > considering these, given this > considering this, based on > on
    the basis of
  anywhere: >-
    for example = for instance, a lot of = lots of, someone = somebody, anyone = anybody, everyone =
    everybody, maybe = perhaps, toward = towards, amongst > among, whilst > while, in order to > so as to,
    usually = typically, frequently > often, currently > presently, mostly = mainly, nearly > almost, in spite
    of > despite, due to the > owing to the, wants to > wishes to, is seeking > is looking for, must decide >
    has to decide, needs to decide > has to decide, whether to > whether or not to, seems to > appears to,
    appears to > seems to, prior to > before, regarding > concerning
fillers: [Okay, Now, Well, Alright]
# Goes before a first sentence that cannot take a filler, such as one that opens with a name.
opener: Okay.
sentence_openers: >-
  i the a an this these that there it she he they we you my our her his their what which who how why when
  where should would could can is are do does given if as please write give tell explain describe list suggest
  help
# A prompt with one of these treats its own wording as data, so it is not reworded: it takes only an opener.
about_wording: >-
  proofread, grammar, grammatical, spelling, typos, verbatim, word for word, translate, rewrite, rephrase,
  paraphrase, how many words, count the words, contraction, contractions, repeat after, repeat the following,
  repeat exactly
