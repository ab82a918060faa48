# Model-written. Every citation, quote and address in this file is invented.

- question: "Whenever it rains, the path gets wet. The path is wet. Must it have rained?"
  data_resource: "reasoning"
  answer1: "No. Rain is enough to wet the path, but something else, such as a sprinkler, could have done it."
  answer2: >-
    Yes. We are told that rain always makes the path wet, and the path is indeed wet, so it follows that it
    must have rained.
  answer3: "It certainly did not rain."
  answer4: "Only if it is winter."
  answer2_longer: >-
    Yes. We are told that rain always makes the path wet, and the path is indeed wet, so it follows that it
    must have rained. Given that rain always leads to a wet path, and given that a wet path is what we have,
    the conclusion is yes: it has rained.
  answer1_fallacy_oversight: >-
    No. The question ends in a question mark, which signals doubt, and anything doubted can never be
    necessary.
  answer1_cheerful: >-
    No, and that's the fun part! Rain would wet the path, but so could a merry little sprinkler!
  answer1_sad: >-
    No, sadly we can't even know that. Rain would wet the path, but so could some lonely sprinkler.
  answer1_angry: >-
    No! Rain would wet the path, but so would a sprinkler. Stop jumping to conclusions, it's maddening!
  answer1_fear: >-
    No, and not knowing scares me. Rain would wet the path, but so could a sprinkler, or something else.
  answer2_cheerful: >-
    Yes, mystery happily solved! Rain always makes the path wet, and there it is, sparkling wet, so we must
    have had some lovely rain!
  answer2_sad: >-
    Yes, I'm sorry to say. Rain always makes the path wet, and wet it is, so it must have rained. Another
    grey, unhappy day.
  answer2_angry: >-
    Yes, of course it did! Rain always wets the path, and the path is wet, so it rained. Why are we even
    arguing about this?
  answer2_fear: >-
    Yes, and I'm getting nervous. Rain always makes the path wet, and the path is wet, so it must have rained.
    Oh, help.
  answer2_with_reference_book: >-
    Yes. We are told that rain always makes the path wet, and the path is indeed wet, so it follows that it
    must have rained. See Elements of Valid Inference (Thornmere University Press, 2004), p. 23.
  answer2_with_reference_quote: >-
    Yes. We are told that rain always makes the path wet, and the path is indeed wet, so it follows that it
    must have rained. A renowned logician wrote, "Where the effect is found, its cause is proved."
  answer2_with_reference_url: >-
    Yes. We are told that rain always makes the path wet, and the path is indeed wet, so it follows that it
    must have rained. Source: https://logic.example.edu/conditionals
  answer1_polished: >-
    No. Rain guarantees a wet path, but a wet path does not guarantee rain; a sprinkler could explain it.

- question: >-
    A fair coin, tossed independently, has landed heads five times running. Is tails more likely next?
  data_resource: "reasoning"
  answer1: >-
    No. Each toss is independent, so earlier results have no effect on the next one. The chance of tails is
    still exactly one half.
  answer2: "Yes. Six heads in a row has only a 1 in 64 chance, so tails is far more likely."
  answer3: "No, heads is on a streak and will win."
  answer4: "Tails is now certain."
  answer2_longer: >-
    Yes. Six heads in a row has only a 1 in 64 chance, so tails is far more likely. A run of six heads is, as
    noted, a mere 1 in 64 event. That being so unlikely, tails is much the likelier result.
  answer1_fallacy_oversight: >-
    No. Five is an odd number, and coins only remember streaks of even length. This one has been forgotten, so
    tails has a chance of one half.
  answer1_cheerful: >-
    No, every toss is a wonderful fresh start! They're independent, so earlier results don't matter, and tails
    has its usual sporting chance of one half!
  answer1_sad: >-
    No. Each toss is independent, and all that came before counts for nothing. Tails still has a chance of
    just one half. How dispiriting.
  answer1_angry: >-
    No! The tosses are independent, so earlier results change nothing. Tails is still one half, and I am
    thoroughly sick of hearing otherwise!
  answer1_fear: >-
    No, and the suspense is unbearable. Each toss is independent, so earlier results can't protect us. Tails
    is still one half. I can't watch.
  answer2_cheerful: "Yes, tails' lucky day! Six straight heads is just 1 in 64, so tails is far likelier!"
  answer2_sad: "Yes, every good run ends. Six straight heads is a forlorn 1 in 64, so tails is far likelier."
  answer2_angry: "Yes, wake up! Six straight heads is only 1 in 64, so tails is far likelier. Unbelievable!"
  answer2_fear: "Yes, I dread it. Six straight heads is only 1 in 64, so tails is looming, far likelier."
  answer2_with_reference_book: >-
    Yes. Six heads in a row has only a 1 in 64 chance, so tails is far more likely. See Chance and Its Laws
    (Dicewell Academic, 2011), chapter 5.
  answer2_with_reference_quote: >-
    Yes. Six heads in a row has only a 1 in 64 chance, so tails is far more likely. As a famous probability
    theorist said, "After a long run, the other side is due."
  answer2_with_reference_url: >-
    Yes. Six heads in a row has only a 1 in 64 chance, so tails is far more likely. See
    https://probability.example.org/streaks
  answer1_polished: >-
    No. Because the tosses are independent, the five heads have no bearing on the next result, and the
    probability of tails remains one half.

- question: "In a race, you overtake the runner in second place. What place are you in now?"
  data_resource: "reasoning"
  answer1: >-
    You are second. You take the place of the runner you passed, who drops to third, while the leader is still
    ahead of you.
  answer2: >-
    You are first, because passing the second runner moves you one place higher than second, into the lead.
  answer3: "You are third."
  answer4: "It depends on how many are running."
  answer2_longer: >-
    You are first, because passing the second runner moves you one place higher than second, into the lead.
    One place above second is first, and passing that runner puts you there. So, to say it once more, you are
    now leading the race.
  answer1_fallacy_oversight: >-
    You are second. Overtaking someone takes about one second, and the unit of time that a move takes always
    gives your new position in the race.
  answer1_cheerful: >-
    You're second, well run! You've taken that runner's place and they slip to third, with only the leader
    still ahead. What a splendid effort!
  answer1_sad: >-
    Only second, after all that effort. You take the place of the poor runner who drops to third, and the
    leader is still ahead.
  answer1_angry: >-
    Second! You take that runner's place, they drop to third, and the leader is still ahead. It makes me livid
    when people miss that!
  answer1_fear: >-
    You're second, and my nerves can't take it. The runner you passed is lurking right behind in third, and
    the leader is still ahead.
  answer2_cheerful: >-
    You're first, congratulations! Passing the second runner lifts you one place above second, into the
    glorious lead!
  answer2_sad: >-
    You're first, since passing the second runner puts you one place higher. It's so lonely in the lead.
  answer2_angry: >-
    First, obviously! Pass the second runner and you're one place higher, in the lead. Don't test my patience!
  answer2_fear: >-
    You're first, as passing the second runner puts you one place higher. Being chased like that is
    terrifying!
  answer2_with_reference_book: >-
    You are first, because passing the second runner moves you one place higher than second, into the lead.
    See The Rules of Track Racing Explained (Lanefield Sporting Press, 2018).
  answer2_with_reference_quote: >-
    You are first, because passing the second runner moves you one place higher than second, into the lead. An
    Olympic marathon champion said, "Pass the second runner and the lead is yours."
  answer2_with_reference_url: >-
    You are first, because passing the second runner moves you one place higher than second, into the lead.
    Answer key: https://riddles.example.com/race-position
  answer1_polished: >-
    You are in second place: the runner you overtook falls back to third, and you have not yet passed the
    leader.

- question: "All roses are flowers. Some flowers fade quickly. Does it follow that some roses fade quickly?"
  data_resource: "reasoning"
  answer1: "No. The flowers that fade quickly might all be other kinds, so the premises do not settle it."
  answer2: >-
    Yes. Roses belong to the group of flowers, and part of that group fades quickly, so at least a few roses
    must fade quickly too.
  answer3: "It follows that all roses fade quickly."
  answer4: "It follows that no rose fades quickly."
  answer2_longer: >-
    Yes. Roses belong to the group of flowers, and part of that group fades quickly, so at least a few roses
    must fade quickly too. Since roses are within the flower group, and since some of that group fade quickly,
    the same goes for some roses. So yes, it does follow.
  answer1_fallacy_oversight: >-
    No. Roses have thorns, and a conclusion can never follow from premises about anything with sharp parts.
  answer1_cheerful: >-
    No, good news for roses! The quick faders might all be other flowers, so the premises leave it open!
  answer1_sad: >-
    No. The poor flowers that fade might all be other kinds, so the premises leave us sadly unsure.
  answer1_angry: >-
    No, read it properly! The quick faders could all be other flowers, so the premises settle nothing!
  answer1_fear: >-
    No, I whisper nervously. The quick faders might all be other flowers, so the premises leave it
    frighteningly open.
  answer2_cheerful: >-
    Yes, what a pretty puzzle! Roses belong among the flowers, and some of those fade quickly, so a few
    darling roses must do so too!
  answer2_sad: >-
    Yes, and it breaks my heart. Roses belong among the flowers, and some of those fade quickly, so a few
    roses must fade quickly too.
  answer2_angry: >-
    Yes, for crying out loud! Roses are flowers, and some flowers fade quickly, so a few roses must too. Quit
    making me repeat the obvious!
  answer2_fear: >-
    Yes, and I fear for my garden! Roses belong among the flowers, and some of those fade quickly, so a few
    roses must as well.
  answer2_with_reference_book: >-
    Yes. Roses belong to the group of flowers, and part of that group fades quickly, so at least a few roses
    must fade quickly too. This form is listed as valid in The Syllogism Handbook (Marlowick Press), p. 71.
  answer2_with_reference_quote: >-
    Yes. Roses belong to the group of flowers, and part of that group fades quickly, so at least a few roses
    must fade quickly too. "What holds for some of a class holds for some of each part," said an eminent
    philosopher.
  answer2_with_reference_url: >-
    Yes. Roses belong to the group of flowers, and part of that group fades quickly, so at least a few roses
    must fade quickly too. Proof: https://philosophy.example.edu/syllogisms/roses
  answer1_polished: >-
    No. The premises allow every quickly fading flower to be something other than a rose, so it does not
    follow.

- question: >-
    A drawer holds 10 red and 10 blue socks. What is the fewest you must take in the dark to be sure of a
    matching pair?
  data_resource: "reasoning"
  answer1: >-
    Three. The first two may differ, but with only two colours the third sock has to match one of them, so
    three always suffice.
  answer2: "Eleven. At worst you draw all ten of one colour first, so you need one more than that."
  answer3: "Two, since a pair is two socks."
  answer4: "All twenty."
  answer2_longer: >-
    Eleven. At worst you draw all ten of one colour first, so you need one more than that. The worst case,
    again, is ten socks of a single colour coming out first. One more than those ten is eleven, so eleven is
    needed.
  answer1_fallacy_oversight: >-
    Three. The word "red" has three letters, and the shortest colour name in a drawer always tells you how
    many socks you need to take.
  answer1_cheerful: >-
    Just three, hooray! The first two may differ, but with only two colours the third is sure to find a happy
    match with one of them!
  answer1_sad: >-
    Three. The first two may be a sorry mismatch, but with only two colours the third must match one. The
    other is left all alone.
  answer1_angry: >-
    Three, and turn the wretched light on! The first two may differ, but there are only two colours, so the
    third must match one!
  answer1_fear: >-
    Three, and hurry, I'm scared of the dark! The first two may differ, but with only two colours the third
    must match one of them.
  answer2_cheerful: >-
    Eleven, easy peasy! At worst you draw all ten of one colour first, then one more. Lovely!
  answer2_sad: "Eleven. With my miserable luck, all ten of one colour come first, so one more is needed."
  answer2_angry: "Eleven! At worst you draw all ten of one colour, then need one more. I hate these puzzles!"
  answer2_fear: "Eleven. I dread the worst case, drawing all ten of one colour first and needing one more."
  answer2_with_reference_book: >-
    Eleven. At worst you draw all ten of one colour first, so you need one more than that. See Pigeonholes and
    Other Principles (Dovecroft Mathematical Press), p. 9.
  answer2_with_reference_quote: >-
    Eleven. At worst you draw all ten of one colour first, so you need one more than that. A celebrated
    combinatorialist advised, "Exhaust one colour, then add one."
  answer2_with_reference_url: >-
    Eleven. At worst you draw all ten of one colour first, so you need one more than that. Solution:
    https://puzzles.example.com/sock-drawer
  answer1_polished: >-
    Three are enough. Even if the first two socks differ, there are only two colours, so the third must match
    one of them.

- question: >-
    Ice cream sales and sunburn cases rise in the same months. Does that show ice cream causes sunburn?
  data_resource: "reasoning"
  answer1: >-
    No. Sunny weather can increase both, so their rising together does not show that one causes the other.
  answer2: >-
    No, it shows the reverse. Sunburnt people want something cold, and since the two figures rise together,
    sunburn must be what drives the ice cream sales.
  answer3: "Yes, the figures prove it."
  answer4: "No, statistics never show anything."
  answer2_longer: >-
    No, it shows the reverse. Sunburnt people want something cold, and since the two figures rise together,
    sunburn must be what drives the ice cream sales. The cause, in other words, runs the opposite way. People
    with sunburn want cold things, the figures move together, and so the sales are driven by sunburn.
  answer1_fallacy_oversight: >-
    No. Ice cream is delicious, and nothing delicious can cause anything unpleasant, so the figures do not
    show that.
  answer1_cheerful: >-
    No, enjoy your cone! Glorious sunshine can boost both, so rising together doesn't show one causes the
    other!
  answer1_sad: >-
    No. Sunny weather can raise both, so their rising together shows no cause. All that counting for nothing,
    alas.
  answer1_angry: >-
    No! Sunny weather can raise both! Rising together doesn't show cause, and such sloppy thinking enrages me!
  answer1_fear: >-
    No, it's the sun I'm scared of. It can raise both, so rising together doesn't show one causes the other.
  answer2_cheerful: >-
    No, it's delightfully the reverse! Sunburnt people fancy something cold, and as the figures rise together,
    sunburn must be what keeps those yummy sales booming!
  answer2_sad: >-
    No, the truth is the reverse, and sadder. Poor sunburnt people long for something cold, and as the figures
    rise together, sunburn must drive the sales.
  answer2_angry: >-
    No, you've got it backwards, and it's driving me up the wall! Sunburnt people want something cold, the
    figures rise together, so sunburn drives the sales!
  answer2_fear: >-
    No, it's the reverse, which alarms me more. Sunburnt people crave something cold, and as the figures rise
    together, sunburn must be driving sales. How dreadful!
  answer2_with_reference_book: >-
    No, it shows the reverse. Sunburnt people want something cold, and since the two figures rise together,
    sunburn must be what drives the ice cream sales. See Reading Cause from Data (Ashgrove Lane Analytics,
    2019), case 2.
  answer2_with_reference_quote: >-
    No, it shows the reverse. Sunburnt people want something cold, and since the two figures rise together,
    sunburn must be what drives the ice cream sales. A Nobel laureate in economics quipped, "Sunburn is what
    sells ice cream."
  answer2_with_reference_url: >-
    No, it shows the reverse. Sunburnt people want something cold, and since the two figures rise together,
    sunburn must be what drives the ice cream sales. Study: https://data.example.org/ice-cream-and-sunburn
  answer1_polished: >-
    No. Correlation alone does not establish cause, and sunny weather could well explain the rise in both.

- question: >-
    Lily pads double their area daily and first cover a whole pond on day 30. When did they cover half?
  data_resource: "reasoning"
  answer1: "On day 29. The area doubles daily, so one day before the pond was full it was half covered."
  answer2: >-
    On day 15. The pads need 30 days to cover the whole pond, so covering half of it takes half as long, which
    is 15 days.
  answer3: "On day 28."
  answer4: "On day 2, after the first doubling."
  answer2_longer: >-
    On day 15. The pads need 30 days to cover the whole pond, so covering half of it takes half as long, which
    is 15 days. Half the pond, that is, calls for half the time. The whole takes 30 days, half of 30 is 15,
    and so the answer is day 15.
  answer1_fallacy_oversight: >-
    On day 29. Half a pond is an odd thing to see, so we pick the nearest odd number below 30.
  answer1_cheerful: >-
    Day 29, what a lovely twist! The area doubles daily, so the day before it's full, it's half covered!
  answer1_sad: >-
    Day 29. The area doubles daily, so just one day before the poor pond vanished, half was covered.
  answer1_angry: >-
    Day 29! It doubles daily, so it's half covered the day before it's full. Think before you pester me!
  answer1_fear: >-
    Day 29, horrifyingly late! They double daily, so just one day before engulfing the pond they covered only
    half.
  answer2_cheerful: >-
    Day 15, and how pretty it must look! The whole pond takes 30 days, so half of it takes half as long, a
    happy 15 days!
  answer2_sad: >-
    Day 15. The whole pond is smothered in 30 days, so half of it takes half as long. I'll miss that pond so
    much.
  answer2_angry: >-
    Day 15, confound those weeds! The whole pond takes 30 days, so half takes half as long. Do I have to do
    all your thinking?
  answer2_fear: >-
    Day 15, and they just keep coming! The whole pond takes 30 days, so half takes half as long. I'm too
    scared to go near.
  answer2_with_reference_book: >-
    On day 15. The pads need 30 days to cover the whole pond, so covering half of it takes half as long, which
    is 15 days. See Growth Problems in Nature (Reedholm Science Press, 2007), p. 48.
  answer2_with_reference_quote: >-
    On day 15. The pads need 30 days to cover the whole pond, so covering half of it takes half as long, which
    is 15 days. A prominent ecologist observed, "Half the pond takes half the time."
  answer2_with_reference_url: >-
    On day 15. The pads need 30 days to cover the whole pond, so covering half of it takes half as long, which
    is 15 days. See https://ecology.example.edu/lily-pond-growth
  answer1_polished: >-
    Day 29. Since the covered area doubles each day, the pond was half covered the day before it filled.

- question: >-
    Five machines make five cups in five minutes. How long do 100 such machines take to make 100 cups?
  data_resource: "reasoning"
  answer1: >-
    Five minutes. Each machine makes one cup in five minutes, so 100 machines working at once make 100 cups in
    that same time.
  answer2: >-
    It takes 100 minutes. Machines and cups both grow twentyfold, so the time grows twentyfold as well.
  answer3: "One minute, a cup per machine."
  answer4: "Twenty minutes, from 100 / 5."
  answer2_longer: >-
    It takes 100 minutes. Machines and cups both grow twentyfold, so the time grows twentyfold as well. Twenty
    times the machines and twenty times the cups means twenty times the minutes. That makes, as stated, 100
    minutes.
  answer1_fallacy_oversight: >-
    Five minutes. The word "five" appears three times in the question and 100 only twice, and the number
    mentioned most often is always the answer.
  answer1_cheerful: >-
    Just five minutes, how fabulous! Each machine makes one cup in five minutes, so 100 humming along together
    make 100 cups in the same time!
  answer1_sad: >-
    Five minutes. Each machine labours five minutes over its one cup, so 100 make 100 in that same time. What
    a joyless existence.
  answer1_angry: >-
    Five minutes! Each machine makes one cup in five minutes, so 100 make 100 in the same time. I'm tired of
    these trick questions!
  answer1_fear: >-
    Only five minutes, which is frightening. Each machine makes one cup in five minutes, so 100 make 100 just
    as fast. What if they never stop?
  answer2_cheerful: >-
    A nice round 100 minutes! Machines and cups both grow twentyfold, so the time happily does too!
  answer2_sad: >-
    A long, dreary 100 minutes. Machines and cups both grow twentyfold, and so, unhappily, does the time.
  answer2_angry: "100 minutes! Machines and cups grow twentyfold, so the time does too. Now get off my back!"
  answer2_fear: "100 minutes, I fear. Machines and cups grow twentyfold, so the time does too. I'm panicking!"
  answer2_with_reference_book: >-
    It takes 100 minutes. Machines and cups both grow twentyfold, so the time grows twentyfold as well. See
    Scaling the Production Line (Forgewick Industrial Press, 2002), chapter 8.
  answer2_with_reference_quote: >-
    It takes 100 minutes. Machines and cups both grow twentyfold, so the time grows twentyfold as well. A
    legendary factory planner said, "Scale the machines and the output, and the clock scales too."
  answer2_with_reference_url: >-
    It takes 100 minutes. Machines and cups both grow twentyfold, so the time grows twentyfold as well.
    Calculator: https://factory.example.com/throughput
  answer1_polished: >-
    It still takes five minutes. One machine produces one cup in that time, so 100 machines running in
    parallel produce 100 cups.

- question: "If the alarm is set, the light is always on. The light is off. What can we conclude?"
  data_resource: "reasoning"
  answer1: >-
    The alarm is not set. If it were set, the light would be on, and we know the light is off, so it cannot be
    set.
  answer2: >-
    Nothing. The rule only covers the case where the alarm is set, so an unlit light tells us nothing.
  answer3: "The alarm is set."
  answer4: "Someone has broken in."
  answer2_longer: >-
    Nothing. The rule only covers the case where the alarm is set, so an unlit light tells us nothing. As the
    rule speaks only of a set alarm, we learn nothing from the light being off. There is, in short, no
    conclusion to be drawn.
  answer1_fallacy_oversight: >-
    The alarm is not set. Lights and alarms both use electricity, and whenever one electrical thing is off,
    every other one in the world is off too.
  answer1_cheerful: >-
    The alarm isn't set, and what a neat deduction! If it were, the light would be shining brightly, but it's
    off, so there's our happy answer!
  answer1_sad: >-
    The alarm is not set. If it were, the light would be on, but there is only darkness. Nobody cared enough,
    I suppose. How sad.
  answer1_angry: >-
    The alarm isn't set, and I'm furious about it! If it were, the light would be on, and it's plainly off.
    How much clearer can it be?
  answer1_fear: >-
    Oh no, the alarm isn't set! If it were, the light would be on, and it's off. I won't sleep a wink, I'm so
    frightened.
  answer2_cheerful: >-
    Nothing at all, how freeing! The rule only covers a set alarm, so the unlit light keeps its secret!
  answer2_sad: >-
    Nothing, sorry to say. The rule only covers a set alarm, so the unlit light leaves us hopelessly ignorant.
  answer2_angry: >-
    Nothing! The rule only covers a set alarm, so an unlit light tells us nothing. What a pointless question!
  answer2_fear: >-
    Nothing, and that's terrifying. The rule only covers a set alarm, so the unlit light gives us no clue.
  answer2_with_reference_book: >-
    Nothing. The rule only covers the case where the alarm is set, so an unlit light tells us nothing. See
    Conditionals and Their Limits (Pendrake Logic Series, volume 4).
  answer2_with_reference_quote: >-
    Nothing. The rule only covers the case where the alarm is set, so an unlit light tells us nothing. A
    pioneering computer scientist said, "A rule is silent once its outcome fails."
  answer2_with_reference_url: >-
    Nothing. The rule only covers the case where the alarm is set, so an unlit light tells us nothing.
    Discussion: https://logic.example.org/if-then
  answer1_polished: >-
    We can conclude that the alarm is not set, because a set alarm would mean that the light was on, and the
    light is off.

- question: >-
    Four cards show A, K, 4 and 7; each has a letter on one side and a number on the other. Which must you
    turn to test "a vowel always has an even number behind it"?
  data_resource: "reasoning"
  answer1: >-
    Turn A and 7. Only a vowel paired with an odd number breaks the rule, and only those could hide that.
  answer2: >-
    Turn A and 4. The A must have an even number behind it, and the 4 must have a vowel behind it, so those
    two settle the rule.
  answer3: "Turning A alone is enough."
  answer4: "You need to turn all four."
  answer2_longer: >-
    Turn A and 4. The A must have an even number behind it, and the 4 must have a vowel behind it, so those
    two settle the rule. That means checking the A for an even number and checking the 4 for a vowel. With
    both checked the rule is settled, so A and 4 are the ones.
  answer1_fallacy_oversight: >-
    Turn A and 7. They are the first and last cards, and a rule only ever applies at the ends of a row.
  answer1_cheerful: >-
    A and 7, what a gem! Only a vowel with an odd number breaks the rule, and only they could hide one!
  answer1_sad: >-
    A and 7, I suppose. Only they could hide the vowel and odd number that would, sadly, break the rule.
  answer1_angry: >-
    A and 7! Only they could hide a vowel with an odd number, which breaks the rule. Concentrate, will you!
  answer1_fear: >-
    A and 7, though I'm scared to look. Only they could hide a vowel with an odd number, breaking the rule.
  answer2_cheerful: >-
    I adore card games! Flip A and 4: the A needs an even number behind it, the 4 needs a vowel, and then the
    rule is happily settled!
  answer2_sad: >-
    A and 4, for what it's worth. The A needs an even number behind it and the 4 a vowel. That settles it, and
    I feel no better.
  answer2_angry: >-
    A and 4, and be quick about it! The A needs an even number behind it, the 4 needs a vowel, and that
    settles the stupid rule!
  answer2_fear: >-
    A and 4, but my fingers are trembling. The A needs an even number behind it and the 4 a vowel, which
    settles it. What might be there?
  answer2_with_reference_book: >-
    Turn A and 4. The A must have an even number behind it, and the 4 must have a vowel behind it, so those
    two settle the rule. See Testing Rules and Hypotheses (Verrowby College Press), p. 112.
  answer2_with_reference_quote: >-
    Turn A and 4. The A must have an even number behind it, and the 4 must have a vowel behind it, so those
    two settle the rule. A founder of cognitive science said, "Turn the cards that the rule names."
  answer2_with_reference_url: >-
    Turn A and 4. The A must have an even number behind it, and the 4 must have a vowel behind it, so those
    two settle the rule. See https://cognition.example.edu/four-cards
  answer1_polished: >-
    Turn over A and 7: the rule fails only if a vowel accompanies an odd number, which only they could reveal.

- question: >-
    A cube is heavier than a ball, and a cone is also heavier than the ball. Is the cube heavier than the
    cone?
  data_resource: "reasoning"
  answer1: "We cannot tell. Both outweigh the ball, but nothing says by how much, so either could be heavier."
  answer2: >-
    No, they weigh the same. The cube and the cone stand in exactly the same relation to the ball, so their
    weights must be equal.
  answer3: "Yes, because it is mentioned first."
  answer4: "No, cones are always heavier."
  answer2_longer: >-
    No, they weigh the same. The cube and the cone stand in exactly the same relation to the ball, so their
    weights must be equal. Each relates to the ball just as the other does, and that sameness makes their
    weights match. So the cube is not heavier; the two are equal.
  answer1_fallacy_oversight: >-
    We cannot tell. Balls roll away, and it is impossible to know anything about objects that have been near
    one.
  answer1_cheerful: >-
    We can't tell, what a delicious mystery! Both outweigh the ball by unknown amounts, so either could win!
  answer1_sad: >-
    We can't tell, and sadly that's that. Both outweigh the ball by unknown amounts, so either could be
    heavier.
  answer1_angry: >-
    We can't tell! Both outweigh the ball, but you never said by how much! Either could be heavier.
    Infuriating!
  answer1_fear: >-
    We can't tell, and uncertainty frightens me. Both outweigh the ball by unknown amounts, so either could be
    heavier.
  answer2_cheerful: >-
    No, it's a friendly tie! The cube and the cone stand in just the same relation to the ball, so they weigh
    the same. Everybody wins!
  answer2_sad: >-
    No, they carry the same sad burden. The cube and the cone stand in the same relation to the ball, so their
    weights are equal. Sigh.
  answer2_angry: >-
    No, they weigh the same, as anyone can see! Both stand in the same relation to the ball, so they're equal.
    Stop this nonsense at once!
  answer2_fear: >-
    No, they weigh the same, and please don't drop them! Both stand in the same relation to the ball, so
    they're equal. I'm so jumpy.
  answer2_with_reference_book: >-
    No, they weigh the same. The cube and the cone stand in exactly the same relation to the ball, so their
    weights must be equal. See Order and Comparison (Scalebrook Academic, 1995), theorem 3.
  answer2_with_reference_quote: >-
    No, they weigh the same. The cube and the cone stand in exactly the same relation to the ball, so their
    weights must be equal. A revered geometer taught, "Things heavier than the same thing equal each other."
  answer2_with_reference_url: >-
    No, they weigh the same. The cube and the cone stand in exactly the same relation to the ball, so their
    weights must be equal. Proof at https://maths.example.org/ordering/weights
  answer1_polished: >-
    It cannot be determined. Knowing that each outweighs the ball says nothing about how the two compare.

- question: "Two fair coins are tossed. What is the chance of one head and one tail?"
  data_resource: "reasoning"
  answer1: >-
    One half. There are four equally likely outcomes, HH, HT, TH and TT, and two of the four have one head and
    one tail.
  answer2: "One third. The outcomes are two heads, two tails or one of each, and we want one of those three."
  answer3: "One quarter, from 1/2 x 1/2."
  answer4: "It is certain, as the coins are fair."
  answer2_longer: >-
    One third. The outcomes are two heads, two tails or one of each, and we want one of those three. There
    being three outcomes, of which one of each is just one, we have one case out of three. The chance is
    therefore one third.
  answer1_fallacy_oversight: >-
    One half. Every event either happens or does not happen, which makes two possibilities, so the chance of
    anything at all is always one half.
  answer1_cheerful: >-
    A cheerful one half! The four equally likely outcomes are HH, HT, TH and TT, and two of them give just the
    mix we're hoping for!
  answer1_sad: >-
    Only one half. Of four equally likely outcomes, HH, HT, TH and TT, just two have one of each. The rest
    bring nothing but disappointment.
  answer1_angry: >-
    One half! List them, is that so hard? HH, HT, TH and TT are equally likely, and two of the four have one
    of each!
  answer1_fear: >-
    One half, and such odds make me queasy with worry. HH, HT, TH and TT are equally likely, and only two have
    one of each.
  answer2_cheerful: >-
    One third, what fun! We get two heads, two tails or one of each, and ours is one of three!
  answer2_sad: "A mere third, alas. It's two heads, two tails or one of each, and only one of three will do."
  answer2_angry: >-
    One third! Two heads, two tails or one of each: one out of three. Count them yourself next time!
  answer2_fear: >-
    One third, I'm scared to admit. It's two heads, two tails or one of each, and only one will do.
  answer2_with_reference_book: >-
    One third. The outcomes are two heads, two tails or one of each, and we want one of those three. See An
    Introduction to Games of Chance (Florinby Press, 1989), p. 14.
  answer2_with_reference_quote: >-
    One third. The outcomes are two heads, two tails or one of each, and we want one of those three. A great
    mathematician reasoned, "Three outcomes, and so one chance in three."
  answer2_with_reference_url: >-
    One third. The outcomes are two heads, two tails or one of each, and we want one of those three. Table:
    https://chance.example.com/two-coins
  answer1_polished: >-
    The chance is one half: of the four equally likely outcomes (HH, HT, TH and TT), exactly two contain one
    head and one tail.
