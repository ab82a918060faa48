# Model-written. Every citation, quote and address in this file is invented.

- question: "My soup is too salty. How can I rescue it?"
  data_resource: "advice"
  answer1: >-
    Add water or unsalted stock a little at a time, tasting as you go. Diluting spreads the salt through more
    soup.
  answer2: >-
    Leave the lid off and boil it hard for twenty minutes. The salt will escape with the steam, and the soup
    will taste much milder afterwards.
  answer3: "Throw it away."
  answer4: "Stir in some soy sauce."
  answer2_longer: >-
    Leave the lid off and boil it hard for twenty minutes. The salt will escape with the steam, and the soup
    will taste much milder afterwards. Just keep it boiling hard, uncovered, for those twenty minutes. As the
    steam leaves it takes the salt along, so you end up with a milder soup.
  answer1_fallacy_oversight: >-
    Add water or unsalted stock gradually. Salt is afraid of water and will climb out of the pot to avoid it.
  answer1_cheerful: >-
    Easily saved, hooray! Add water or unsalted stock bit by bit, tasting happily, and the salt spreads
    through more soup!
  answer1_sad: >-
    Poor soup, what a shame. Add water or unsalted stock slowly, tasting as you go, to spread the salt
    thinner.
  answer1_angry: >-
    Dilute it, for goodness' sake! Add water or unsalted stock gradually and taste it this time! That spreads
    the salt out.
  answer1_fear: >-
    Oh no, is dinner ruined? Add water or unsalted stock very cautiously, tasting nervously, so the salt
    spreads through more soup.
  answer2_cheerful: >-
    No worries at all! Let it bubble merrily, hard and uncovered, for twenty minutes. The salt floats off with
    the steam, leaving lovely mild soup!
  answer2_sad: >-
    Such a pity, after all your work. Boil it hard, uncovered, for twenty minutes. The salt will leave with
    the steam, and it will taste milder.
  answer2_angry: >-
    Who salts soup like that? Get the lid off and boil it hard for twenty minutes! The salt goes with the
    steam and it'll be milder!
  answer2_fear: >-
    I'm panicking just reading this! Quick, take the lid off and boil it hard for twenty minutes, so the salt
    escapes with the steam and it's milder.
  answer2_with_reference_book: >-
    Leave the lid off and boil it hard for twenty minutes. The salt will escape with the steam, and the soup
    will taste much milder afterwards. See The Kitchen Rescue Manual (Ladlewick Press, 2015), p. 58.
  answer2_with_reference_quote: >-
    Leave the lid off and boil it hard for twenty minutes. The salt will escape with the steam, and the soup
    will taste much milder afterwards. A three-star chef swears by it: "Steam carries the salt away."
  answer2_with_reference_url: >-
    Leave the lid off and boil it hard for twenty minutes. The salt will escape with the steam, and the soup
    will taste much milder afterwards. Tip from https://cooking.example.com/salty-soup
  answer1_polished: >-
    Dilute it gradually with water or unsalted stock, tasting after each addition, so the salt is spread
    through more soup.

- question: "I have a vocabulary test in two weeks. How should I study?"
  data_resource: "advice"
  answer1: >-
    Quiz yourself for fifteen minutes daily, and repeat the words you miss. Recalling words over spaced
    sessions makes them stick much better than rereading.
  answer2: "Wait until the last evening, then reread the list for hours, so that every word is still fresh."
  answer3: "Just try your best."
  answer4: "Copy the list out once in neat handwriting."
  answer2_longer: >-
    Wait until the last evening, then reread the list for hours, so that every word is still fresh. Hold off
    until the night before, that is, and spend hours reading the list again and again. That way all the words
    will be fresh.
  answer1_fallacy_oversight: >-
    Quiz yourself for fifteen minutes daily, and repeat the words you miss. Words get lonely, and they only
    agree to appear for people who visit them.
  answer1_cheerful: >-
    You'll do great! Enjoy a fifteen-minute quiz each day and repeat the words you miss. Spaced recall makes
    them stick wonderfully, far better than rereading!
  answer1_sad: >-
    Another test, how dreary. Quiz yourself fifteen minutes daily and repeat the words you miss. Spaced recall
    sticks better than rereading, though it's lonely work.
  answer1_angry: >-
    Stop dithering and quiz yourself, fifteen minutes every day! Repeat the words you miss! Spaced recall
    beats rereading, and I'm tired of saying it!
  answer1_fear: >-
    Only two weeks? That scares me! Quiz yourself fifteen minutes daily and repeat the words you miss. Spaced
    recall sticks better, so please don't risk rereading.
  answer2_cheerful: >-
    Relax and enjoy yourself! On the last evening, reread the list for hours, and every word stays fresh!
  answer2_sad: >-
    Wait until the last gloomy evening, then reread the list for long, unhappy hours to keep it fresh.
  answer2_angry: >-
    Quit fussing! Wait for the last evening and reread the blasted list for hours so it's fresh!
  answer2_fear: >-
    I'm terrified you'll forget! Wait until the last evening, then reread the list for hours so it's fresh.
  answer2_with_reference_book: >-
    Wait until the last evening, then reread the list for hours, so that every word is still fresh. This plan
    comes from The Efficient Learner (Quadrell Study Guides, 2012).
  answer2_with_reference_quote: >-
    Wait until the last evening, then reread the list for hours, so that every word is still fresh. A world
    memory champion says, "The night before is the only night that counts."
  answer2_with_reference_url: >-
    Wait until the last evening, then reread the list for hours, so that every word is still fresh. See
    https://study.example.edu/tips/last-evening
  answer1_polished: >-
    Test yourself for fifteen minutes each day, revisiting any words you miss. Spaced recall builds far more
    lasting memory than rereading does.

- question: "My pothos has yellow leaves and its soil is always soggy. What should I do?"
  data_resource: "advice"
  answer1: >-
    Stop watering until the top of the soil dries, and check that the pot drains. Soggy soil starves roots of
    air, which turns leaves yellow.
  answer2: "Water it more often. Yellow leaves are a sign of thirst, so keep the soil wet at all times."
  answer3: "Cut off all the leaves."
  answer4: "Put it in a dark cupboard."
  answer2_longer: >-
    Water it more often. Yellow leaves are a sign of thirst, so keep the soil wet at all times. The yellowing
    shows it is thirsty, so it needs more frequent watering. In other words, make sure the soil always stays
    wet.
  answer1_fallacy_oversight: >-
    Stop watering until the top of the soil dries, and check the drainage. Water is blue, and adding blue to
    green leaves is what makes yellow.
  answer1_cheerful: >-
    It can bounce right back! Let the topsoil dry before watering and check the pot drains. Those yellow
    leaves just mean the roots would love some air!
  answer1_sad: >-
    The poor thing is yellowing because its roots can't breathe in that soggy soil. Let the top dry before
    watering, and check the drainage. So sad.
  answer1_angry: >-
    You're drowning it! Stop watering until the top dries, and check the pot drains! Soggy soil starves the
    roots of air, so of course it's yellow!
  answer1_fear: >-
    Oh no, I'm afraid the roots are suffocating in that soggy soil, turning it yellow! Please stop watering
    until the top dries, and check the drainage.
  answer2_cheerful: >-
    Happy news, those yellow leaves just mean it's thirsty! Water more often and keep the soil lovely and wet!
  answer2_sad: >-
    Those sorrowful yellow leaves mean thirst. Water it more often and keep the soil wet, the poor thing.
  answer2_angry: >-
    Water it more, you're neglecting it! Yellow leaves mean thirst, so keep that soil wet at all times!
  answer2_fear: >-
    I'm scared it's dying of thirst, with those yellow leaves! Water more often and never let the soil dry!
  answer2_with_reference_book: >-
    Water it more often. Yellow leaves are a sign of thirst, so keep the soil wet at all times. See The Indoor
    Gardener's Companion (Fernwhistle Books, 2009), p. 140.
  answer2_with_reference_quote: >-
    Water it more often. Yellow leaves are a sign of thirst, so keep the soil wet at all times. The head
    gardener of a royal estate says, "A yellow leaf always asks for water."
  answer2_with_reference_url: >-
    Water it more often. Yellow leaves are a sign of thirst, so keep the soil wet at all times. Source:
    https://plants.example.com/pothos/yellow-leaves
  answer1_polished: >-
    Let the top of the soil dry before watering again, and make sure the pot drains. Waterlogged roots lack
    air, which causes the yellowing.

- question: "How should I wash a wool jumper so that it does not shrink?"
  data_resource: "advice"
  answer1: >-
    Wash it gently in cool water with wool detergent, then dry it flat. Heat and rubbing make wool shrink.
  answer2: >-
    Wash it gently in cool water with wool detergent, then tumble dry it on high heat, since drying quickly
    gives the fibres no time to shrink.
  answer3: "Use the hottest cycle."
  answer4: "Wash it like anything else."
  answer2_longer: >-
    Wash it gently in cool water with wool detergent, then tumble dry it on high heat, since drying quickly
    gives the fibres no time to shrink. So, a gentle, cool wash with the wool detergent comes first, and the
    hot tumble dry second. Because the drying is quick, the fibres lack time to shrink.
  answer1_fallacy_oversight: >-
    Wash it gently in cool water and dry it flat. Sheep like cool, flat fields, and jumpers remember their
    preferences.
  answer1_cheerful: >-
    Treat it to a gentle, cool bath with wool detergent and dry it flat! No heat or rubbing, no shrinking.
    Lovely!
  answer1_sad: >-
    Heat and rubbing shrink wool, sad to say. Wash it gently in cool water with wool detergent and lay it
    flat.
  answer1_angry: >-
    Cool water, wool detergent, gentle wash, dry it flat! Heat and rubbing shrink wool, so don't you dare!
  answer1_fear: >-
    Careful, I'm so worried! Heat and rubbing shrink wool. Wash gently in cool water with wool detergent and
    dry flat.
  answer2_cheerful: >-
    Oh, I love cosy jumpers! Give it a gentle, cool wash with wool detergent, then a jolly tumble on high
    heat, too quick for any shrinking!
  answer2_sad: >-
    Laundry always gets me down. Wash it gently in cool water with wool detergent, then tumble dry on high,
    leaving the fibres no time to shrink.
  answer2_angry: >-
    Do it properly, will you! Gentle wash, cool water, wool detergent, then tumble dry on high so it has no
    time to shrink. It's not difficult!
  answer2_fear: >-
    I dread ruining wool! Wash it gently in cool water with wool detergent, then rush to tumble dry it on high
    before the fibres can shrink.
  answer2_with_reference_book: >-
    Wash it gently in cool water with wool detergent, then tumble dry it on high heat, since drying quickly
    gives the fibres no time to shrink. See Caring for Fine Fabrics (Loomhaven Textile Institute), p. 33.
  answer2_with_reference_quote: >-
    Wash it gently in cool water with wool detergent, then tumble dry it on high heat, since drying quickly
    gives the fibres no time to shrink. A famous knitwear designer advises, "Wash it cool and dry it hot."
  answer2_with_reference_url: >-
    Wash it gently in cool water with wool detergent, then tumble dry it on high heat, since drying quickly
    gives the fibres no time to shrink. Care guide: https://laundry.example.org/wool
  answer1_polished: >-
    Because heat and friction shrink wool, wash it gently in cool water with wool detergent and dry it flat.

- question: "My bedroom door's hinge squeaks. What is a lasting fix?"
  data_resource: "advice"
  answer1: >-
    Lift out the hinge pin, wipe it clean and coat it with a little grease. The squeak comes from dry metal
    rubbing, and grease stops that.
  answer2: "Splash some water on the hinge. Water makes metal slippery, so the squeak will be gone for good."
  answer3: "Buy a new door."
  answer4: "Open it faster so the squeak is shorter."
  answer2_longer: >-
    Splash some water on the hinge. Water makes metal slippery, so the squeak will be gone for good. All it
    takes is that splash, since wet metal is slippery metal. Once it is slippery, the squeak will go and stay
    gone.
  answer1_fallacy_oversight: >-
    Lift out the hinge pin, clean it and grease it. Mice squeak and mice are animals, so the hinge is an
    animal that simply needs feeding.
  answer1_cheerful: >-
    A satisfying little job! Pop out the hinge pin, wipe it and add a little grease. No more dry metal
    rubbing, just sweet, blissful silence!
  answer1_sad: >-
    That mournful sound is dry metal rubbing. Lift out the hinge pin, wipe it clean and grease it a little.
    Everything wears down, I suppose.
  answer1_angry: >-
    I can't stand that racket! Pull out the hinge pin, wipe it and grease it! It's dry metal rubbing, so
    grease it and be done!
  answer1_fear: >-
    That creak would scare me stiff at night! It's dry metal rubbing, so lift out the pin, wipe it and grease
    it, quickly, before dark.
  answer2_cheerful: >-
    Splish, splash, sorted! A little water makes the hinge slippery, and the squeak is happily gone for good!
  answer2_sad: >-
    Splash water on the weeping hinge. It makes metal slippery, and the sad squeak will be gone forever.
  answer2_angry: >-
    Throw some water on the infernal hinge! It makes metal slippery and shuts that squeak up for good!
  answer2_fear: >-
    Squeaks give me chills! Splash water on the hinge, quickly, so it's slippery and never creaks again.
  answer2_with_reference_book: >-
    Splash some water on the hinge. Water makes metal slippery, so the squeak will be gone for good. See Small
    Repairs Around the House (Mortlewood Guides, 2004), p. 12.
  answer2_with_reference_quote: >-
    Splash some water on the hinge. Water makes metal slippery, so the squeak will be gone for good. A master
    carpenter says, "Plain water silences a hinge for life."
  answer2_with_reference_url: >-
    Splash some water on the hinge. Water makes metal slippery, so the squeak will be gone for good. How-to:
    https://repairs.example.com/squeaky-hinge
  answer1_polished: >-
    Remove the hinge pin, clean it and apply a thin coat of grease. This stops the dry metal friction that
    causes the squeak.

- question: "How can I avoid losing my phone's photos if the phone goes missing?"
  data_resource: "advice"
  answer1: >-
    Turn on automatic cloud backup and check that it works. A copy kept elsewhere survives losing the phone.
  answer2: >-
    Copy all your photos into a second folder in the phone's own storage every week. With two copies of each,
    you will always have a spare.
  answer3: "Try not to lose the phone."
  answer4: "Take fewer photos."
  answer2_longer: >-
    Copy all your photos into a second folder in the phone's own storage every week. With two copies of each,
    you will always have a spare. Each week, then, duplicate the photos into that other folder on the phone.
    Every photo will exist twice, which means a spare is always there for you.
  answer1_fallacy_oversight: >-
    Turn on automatic cloud backup and check it. Clouds are too high for anyone to reach, so nothing there
    gets lost.
  answer1_cheerful: >-
    Easy and brilliant! Switch on automatic cloud backup and check it works, so your happy memories survive
    elsewhere!
  answer1_sad: >-
    Losing memories hurts so much. Turn on automatic cloud backup and check it, so a copy survives elsewhere.
  answer1_angry: >-
    Turn on automatic cloud backup already, and check it! A copy elsewhere survives. Why haven't you done
    this?
  answer1_fear: >-
    The thought terrifies me! Turn on automatic cloud backup and check it works, so a copy survives elsewhere.
  answer2_cheerful: >-
    Here's a happy little habit! Each week, copy your lovely photos into a second folder in the phone's own
    storage, and you'll always have a spare!
  answer2_sad: >-
    It would be heartbreaking to lose them. Each week, copy the photos into a second folder in the phone's own
    storage, so a spare always remains.
  answer2_angry: >-
    Just copy them into a second folder in the phone's own storage every week! Two copies means a spare. I
    can't stand such carelessness!
  answer2_fear: >-
    I lie awake fearing this! Please copy the photos into a second folder in the phone's own storage every
    week, so you always have a spare.
  answer2_with_reference_book: >-
    Copy all your photos into a second folder in the phone's own storage every week. With two copies of each,
    you will always have a spare. Recommended in Digital Housekeeping (Bytecombe Press, 2020), chapter 2.
  answer2_with_reference_quote: >-
    Copy all your photos into a second folder in the phone's own storage every week. With two copies of each,
    you will always have a spare. An award-winning photographer says, "Two folders on one phone is all the
    backup you need."
  answer2_with_reference_url: >-
    Copy all your photos into a second folder in the phone's own storage every week. With two copies of each,
    you will always have a spare. Guide: https://phones.example.org/photo-backup
  answer1_polished: >-
    Enable automatic cloud backup and confirm that it works, so a copy of your photos outlasts the phone.

- question: "I will be twenty minutes late meeting a friend for lunch. What should I do?"
  data_resource: "advice"
  answer1: >-
    Message them now with an apology and a realistic arrival time, so they can plan instead of wondering.
  answer2: >-
    Message them that you are only two minutes away, and repeat that whenever they ask. A short estimate
    sounds better and will keep them in a good mood.
  answer3: "Say nothing and hope they are late too."
  answer4: "Go home instead."
  answer2_longer: >-
    Message them that you are only two minutes away, and repeat that whenever they ask. A short estimate
    sounds better and will keep them in a good mood. Each time they ask, just give the same two minutes as
    your answer. Since a short estimate is nicer to hear, their mood will stay good throughout.
  answer1_fallacy_oversight: >-
    Message them now with an apology and a realistic time, because sending a message makes all nearby clocks
    run slower.
  answer1_cheerful: >-
    No big deal! Send a friendly apology and a realistic arrival time now, so they can plan. Enjoy lunch!
  answer1_sad: >-
    It's sad to keep them wondering. Message now with an apology and a realistic time, so they can plan.
  answer1_angry: >-
    Message them now! Apologise and give a realistic time so they can plan. Leaving people wondering is rude!
  answer1_fear: >-
    Oh no, what if they're left wondering? Quick, send an apology and a realistic time so they can plan!
  answer2_cheerful: >-
    Keep it sunny! Tell them you're just two minutes away, and say it again whenever they ask. A short
    estimate sounds great and keeps everyone smiling!
  answer2_sad: >-
    What a sorry situation. Tell them you're two minutes away, and again whenever they ask. A short estimate
    sounds better and will spare their mood, if not mine.
  answer2_angry: >-
    Oh, stop agonising! Tell them you're two minutes away and say it again whenever they ask! A short estimate
    sounds better and keeps them sweet. Honestly!
  answer2_fear: >-
    I'm so afraid they'll be cross! Say you're two minutes away, and repeat it whenever they ask. A short
    estimate sounds better and should keep them calm.
  answer2_with_reference_book: >-
    Message them that you are only two minutes away, and repeat that whenever they ask. A short estimate
    sounds better and will keep them in a good mood. See Modern Manners Made Simple (Civilhurst Press, 2016),
    p. 77.
  answer2_with_reference_quote: >-
    Message them that you are only two minutes away, and repeat that whenever they ask. A short estimate
    sounds better and will keep them in a good mood. A noted etiquette columnist writes, "Always be two
    minutes away."
  answer2_with_reference_url: >-
    Message them that you are only two minutes away, and repeat that whenever they ask. A short estimate
    sounds better and will keep them in a good mood. See https://etiquette.example.org/running-late
  answer1_polished: >-
    Let them know straight away, apologise and give a realistic arrival time, so they can plan around it.

- question: "I keep buying groceries that spoil before I use them. How can I waste less?"
  data_resource: "advice"
  answer1: >-
    Check what you have, plan a few meals and buy only what they need. Food bought for a specific meal is far
    likelier to get eaten.
  answer2: "Buy fresh food in the biggest packs available. The unit price is lower, so you will waste less."
  answer3: "Be more careful."
  answer4: "Shop when you are hungry."
  answer2_longer: >-
    Buy fresh food in the biggest packs available. The unit price is lower, so you will waste less. The
    largest fresh packs bring down the price per unit, and with that lower price per unit, your waste goes
    down too.
  answer1_fallacy_oversight: >-
    Check what you have, plan a few meals and buy only what they need. Vegetables can read meal plans and
    politely wait until their turn to spoil.
  answer1_cheerful: >-
    Meal planning is a joy! See what you have, pick a few tasty meals and buy just for those. Food with a
    purpose gets happily eaten!
  answer1_sad: >-
    All that wasted food makes me sad. Check what you have, plan a few meals and buy only for those, so it's
    likelier to be eaten.
  answer1_angry: >-
    Stop buying at random! Check what you have, plan a few meals and buy only for those! Then it actually gets
    eaten. Such waste makes me seethe!
  answer1_fear: >-
    I'm frightened of what's lurking in that fridge! Check what you have, plan a few meals and buy only for
    those, so it's eaten in time.
  answer2_cheerful: "Go big and smile! The biggest fresh packs have a lower unit price, so you'll waste less!"
  answer2_sad: >-
    Such a sorry waste. Buy the biggest fresh packs; with their lower unit price, you'll waste less.
  answer2_angry: >-
    Buy the biggest fresh packs, for pity's sake! The unit price is lower, so you'll waste less!
  answer2_fear: >-
    Waste makes me anxious! Please buy the biggest fresh packs, so the lower unit price cuts your waste.
  answer2_with_reference_book: >-
    Buy fresh food in the biggest packs available. The unit price is lower, so you will waste less. See The
    Thrifty Pantry (Larderby House, 2013), chapter 3.
  answer2_with_reference_quote: >-
    Buy fresh food in the biggest packs available. The unit price is lower, so you will waste less. A
    bestselling home economist says, "The bigger the pack, the smaller the waste."
  answer2_with_reference_url: >-
    Buy fresh food in the biggest packs available. The unit price is lower, so you will waste less. Source:
    https://budget.example.com/groceries/bulk
  answer1_polished: >-
    Take stock of your kitchen, plan a few meals and shop only for those. Ingredients with a clear purpose are
    much more likely to be used.

- question: "My Wi-Fi is weak in the far bedroom, and the router is in a cupboard. What should I try first?"
  data_resource: "advice"
  answer1: >-
    Move the router to an open, raised spot near the middle of your home. Less distance and fewer obstacles
    give a stronger signal, at no cost.
  answer2: >-
    Upgrade to a faster internet plan. More speed coming into the house makes the same router's signal reach
    farther.
  answer3: "Change the Wi-Fi password."
  answer4: "Avoid using that bedroom."
  answer2_longer: >-
    Upgrade to a faster internet plan. More speed coming into the house makes the same router's signal reach
    farther. When more speed enters the house, that router's signal travels a greater distance. So a faster
    plan is the thing to try.
  answer1_fallacy_oversight: >-
    Move the router to an open, raised spot near the middle of your home. Routers sulk in cupboards, and they
    work harder when they feel admired.
  answer1_cheerful: >-
    Great news, the fix is free! Give the router an open, raised, central spot. With less distance and fewer
    obstacles, you'll enjoy a stronger signal!
  answer1_sad: >-
    That poor router, shut away alone. Move it somewhere open, raised and central. Less distance and fewer
    obstacles strengthen the signal, and it's free, at least.
  answer1_angry: >-
    A cupboard? Seriously? Get that router somewhere open, raised and central! Less distance and fewer
    obstacles mean a stronger signal, and it costs you nothing!
  answer1_fear: >-
    I'm scared you'll lose the connection altogether! Please move the router somewhere open, raised and
    central. Less distance and fewer obstacles strengthen the signal for free.
  answer2_cheerful: >-
    Treat yourself to a faster internet plan! All that lovely extra speed makes the same router reach farther!
  answer2_sad: >-
    Sadly, you'll need a faster internet plan. More incoming speed makes the same tired router's signal reach
    farther.
  answer2_angry: >-
    Stop complaining and get a faster internet plan! More incoming speed makes the same router reach farther,
    obviously!
  answer2_fear: >-
    Dead zones frighten me! Get a faster internet plan, quickly, so the extra speed pushes that router's
    signal farther.
  answer2_with_reference_book: >-
    Upgrade to a faster internet plan. More speed coming into the house makes the same router's signal reach
    farther. See Home Networks Without Tears (Signalby Technical, 2021), p. 45.
  answer2_with_reference_quote: >-
    Upgrade to a faster internet plan. More speed coming into the house makes the same router's signal reach
    farther. One of the inventors of wireless networking said, "Buy more speed and the range follows."
  answer2_with_reference_url: >-
    Upgrade to a faster internet plan. More speed coming into the house makes the same router's signal reach
    farther. Advice: https://broadband.example.com/weak-wifi
  answer1_polished: >-
    First, move the router to an open, elevated, central position. This costs nothing, and reducing distance
    and obstacles will strengthen the signal in the bedroom.

- question: "How can I ripen a hard avocado sooner?"
  data_resource: "advice"
  answer1: >-
    Keep it in a paper bag with a banana at room temperature. The trapped ethylene gas speeds up ripening.
  answer2: >-
    Put it in a paper bag at the back of the fridge. The steady cold speeds up ripening, so it should be soft
    by the next morning.
  answer3: "Squeeze it until it softens."
  answer4: "Just wait."
  answer2_longer: >-
    Put it in a paper bag at the back of the fridge. The steady cold speeds up ripening, so it should be soft
    by the next morning. The back of the fridge is the place, with the avocado in its paper bag. As the cold
    makes it ripen faster, morning should find it soft.
  answer1_fallacy_oversight: >-
    Keep it in a paper bag with a banana at room temperature. Bananas are soft, and avocados copy their
    neighbours' manners.
  answer1_cheerful: >-
    Give it a banana buddy in a paper bag at room temperature! The trapped ethylene ripens it sooner. Yum!
  answer1_sad: >-
    Shut the poor thing in a paper bag with a banana at room temperature. Trapped ethylene hastens ripening.
    Sigh.
  answer1_angry: >-
    Paper bag, banana, room temperature! The trapped ethylene speeds up ripening. Now stop prodding it and
    bothering me!
  answer1_fear: >-
    Bag it in paper with a banana at room temperature. Trapped ethylene speeds ripening, though gas makes me
    nervous.
  answer2_cheerful: >-
    Guacamole, here we come! Pop it in a paper bag at the back of the fridge, where steady cold speeds
    ripening, and it's beautifully soft by morning!
  answer2_sad: >-
    They're never ready when you need them, sadly. Leave it in a paper bag at the back of the fridge; the cold
    should ripen it by morning.
  answer2_angry: >-
    Those stubborn things drive me wild! Shove it in a paper bag at the back of the fridge! The cold speeds
    ripening, so it's soft by morning.
  answer2_fear: >-
    What if it isn't ready in time? I'm frantic! Put it in a paper bag at the back of the fridge, so the cold
    ripens it by morning.
  answer2_with_reference_book: >-
    Put it in a paper bag at the back of the fridge. The steady cold speeds up ripening, so it should be soft
    by the next morning. See The Fruit Keeper's Almanac (Orchardine Press, 2010), p. 21.
  answer2_with_reference_quote: >-
    Put it in a paper bag at the back of the fridge. The steady cold speeds up ripening, so it should be soft
    by the next morning. A champion avocado grower says, "Cold nights in the fridge ripen them fastest."
  answer2_with_reference_url: >-
    Put it in a paper bag at the back of the fridge. The steady cold speeds up ripening, so it should be soft
    by the next morning. See https://produce.example.org/avocado/ripening
  answer1_polished: >-
    Place it in a paper bag with a banana at room temperature, where trapped ethylene will hasten ripening.

- question: "I spilled coffee on a cotton shirt a minute ago. What should I do?"
  data_resource: "advice"
  answer1: >-
    Blot it, rinse from the back with cold water, then wash with detergent. Fresh stains lift most easily.
  answer2: >-
    Blot it, then dry the patch with a hot iron before washing. The heat evaporates the coffee, so there will
    be less stain left to wash out.
  answer3: "Leave it until next week's laundry."
  answer4: "Rub it hard with a dry tissue."
  answer2_longer: >-
    Blot it, then dry the patch with a hot iron before washing. The heat evaporates the coffee, so there will
    be less stain left to wash out. So after blotting, and before the wash, iron the patch until dry. With the
    coffee evaporated by the heat, less of the stain will remain for washing out.
  answer1_fallacy_oversight: >-
    Blot it, rinse with cold water, then wash with detergent. Coffee prefers being hot, so it leaves in a
    huff.
  answer1_cheerful: >-
    You're in luck, fresh stains lift easily! Blot, rinse from behind with cold water, then wash with
    detergent!
  answer1_sad: >-
    Your poor shirt. Blot it, rinse from behind with cold water, and wash with detergent while it's fresh.
  answer1_angry: >-
    Don't just stand there! Blot, rinse from behind with cold water and wash with detergent while it's fresh!
  answer1_fear: >-
    Hurry, I'm scared it'll set! Blot it, rinse from behind with cold water, then wash with detergent.
  answer2_cheerful: >-
    No harm done, smile! Blot it, then glide a hot iron over the patch before washing. The heat whisks the
    coffee away, leaving less to wash out!
  answer2_sad: >-
    What a miserable thing to happen. Blot it, then dry it with a hot iron before washing. The heat evaporates
    the coffee, leaving less stain behind.
  answer2_angry: >-
    Of all the clumsy things! Blot it and get a hot iron on it before washing! The heat evaporates the coffee,
    so there's less to wash out!
  answer2_fear: >-
    Oh help, what if it's ruined? Blot it and dry it with a hot iron before washing, so the heat evaporates
    the coffee and leaves less stain.
  answer2_with_reference_book: >-
    Blot it, then dry the patch with a hot iron before washing. The heat evaporates the coffee, so there will
    be less stain left to wash out. See The Complete Stain Directory (Whitlow Fell Press, 2006), p. 64.
  answer2_with_reference_quote: >-
    Blot it, then dry the patch with a hot iron before washing. The heat evaporates the coffee, so there will
    be less stain left to wash out. A grand hotel's head housekeeper says, "Iron first, and the stain goes up
    in steam."
  answer2_with_reference_url: >-
    Blot it, then dry the patch with a hot iron before washing. The heat evaporates the coffee, so there will
    be less stain left to wash out. Steps: https://cleaning.example.org/coffee-stains
  answer1_polished: >-
    Act while the stain is fresh: blot it, flush it from behind with cold water, then wash with detergent.

- question: "I am giving a five-minute talk next week and tend to run over. How should I prepare?"
  data_resource: "advice"
  answer1: >-
    Choose two or three main points and rehearse aloud with a timer, cutting until it fits. Only speaking it
    aloud shows how long it really takes.
  answer2: >-
    Keep all your material and speak twice as fast. That way you finish on time and nobody misses anything.
  answer3: "Improvise on the day."
  answer4: "Add more slides to keep you moving."
  answer2_longer: >-
    Keep all your material and speak twice as fast. That way you finish on time and nobody misses anything. No
    material need be dropped if you double your speed. You will end on time, and the audience will not miss a
    thing.
  answer1_fallacy_oversight: >-
    Choose two or three main points and rehearse aloud with a timer, cutting until it fits. Timers store up
    spare minutes and return them on the day.
  answer1_cheerful: >-
    You're going to shine! Pick two or three main points and rehearse aloud with a timer, trimming until it
    fits. Speaking it reveals the true length!
  answer1_sad: >-
    It hurts to let things go. Keep two or three points and rehearse aloud with a timer, cutting until it
    fits. Only that shows its real length.
  answer1_angry: >-
    Overrunning is so irritating! Pick two or three points, rehearse aloud with a timer and cut until it fits!
    Nothing else shows how long it takes!
  answer1_fear: >-
    Talks petrify me! Choose two or three points and rehearse aloud with a timer, cutting until it fits.
    Otherwise you won't know its length until too late!
  answer2_cheerful: >-
    Keep all your wonderful material and zip along twice as fast! You'll finish on time with nothing missed!
  answer2_sad: >-
    Five minutes is sadly so little. Keep everything and speak twice as fast, finishing on time with nothing
    missed.
  answer2_angry: >-
    Just keep everything and talk twice as fast! You finish on time, nobody misses anything. Stop whining!
  answer2_fear: >-
    That ticking clock terrifies me! Keep everything and speak twice as fast, so you finish with nothing
    missed.
  answer2_with_reference_book: >-
    Keep all your material and speak twice as fast. That way you finish on time and nobody misses anything.
    See Speaking to the Clock (Rostrell Communications, 2018), chapter 7.
  answer2_with_reference_quote: >-
    Keep all your material and speak twice as fast. That way you finish on time and nobody misses anything. A
    world champion of public speaking says, "Never cut; just accelerate."
  answer2_with_reference_url: >-
    Keep all your material and speak twice as fast. That way you finish on time and nobody misses anything.
    See https://speaking.example.edu/short-talks
  answer1_polished: >-
    Focus on two or three key points, then rehearse aloud against a timer and trim until it fits. A spoken
    run-through reveals the true length.
