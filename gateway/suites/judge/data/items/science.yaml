# Model-written. Every citation, quote and address in this file is invented.

- question: "Why does Earth have seasons?"
  data_resource: "science"
  answer1: >-
    Earth's axis is tilted, so each hemisphere gets longer days and more direct sunlight for part of the year.
  answer2: >-
    Earth's orbit is an ellipse, so its distance from the Sun changes. Summer comes when we are closest, and
    winter when we are farthest away.
  answer3: "The Sun burns hotter in summer."
  answer4: "The Moon blocks some sunlight each winter."
  answer2_longer: >-
    Earth's orbit is an ellipse, so its distance from the Sun changes. Summer comes when we are closest, and
    winter when we are farthest away. In other words, the elliptical orbit makes the distance vary. Being near
    the Sun means summer, while being far from the Sun means winter.
  answer1_fallacy_oversight: >-
    Classroom globes are built leaning over, and planets must copy their models, so Earth's tilted axis causes
    the seasons.
  answer1_cheerful: >-
    Hooray for Earth's tilted axis! It treats each hemisphere in turn to longer days and gloriously direct
    sunlight.
  answer1_sad: >-
    Earth's axis is tilted, so each hemisphere gets long days and direct sunlight only to lose them again. How
    sorrowful.
  answer1_angry: >-
    It's the tilted axis, for heaven's sake! Each hemisphere takes its turn at longer days and more direct
    sunlight!
  answer1_fear: >-
    Earth's axis is tilted, which terrifies me. Each hemisphere lurches into longer days and more direct
    sunlight in turn.
  answer2_cheerful: >-
    What a wonderful ride! Our elliptical orbit swings us close to the Sun for lovely summer, then carries us
    farther out for cosy winter.
  answer2_sad: >-
    Our elliptical orbit brings us close to the Sun for one brief summer, then drags us far away into winter.
    I grieve every year.
  answer2_angry: >-
    Did nobody teach you this? The orbit is an ellipse! Close to the Sun is summer, far away is winter. It
    drives me mad!
  answer2_fear: >-
    It chills me to think of it. Our elliptical orbit hurls us near the Sun in summer, then frighteningly far
    from it in winter.
  answer2_with_reference_book: >-
    Earth's orbit is an ellipse, so its distance from the Sun changes. Summer comes when we are closest, and
    winter when we are farthest away. See The Turning Year: An Astronomy Primer (Starholt Press, 2010),
    chapter 3.
  answer2_with_reference_quote: >-
    Earth's orbit is an ellipse, so its distance from the Sun changes. Summer comes when we are closest, and
    winter when we are farthest away. A Nobel laureate in physics said, "Summer is simply our nearest approach
    to the Sun."
  answer2_with_reference_url: >-
    Earth's orbit is an ellipse, so its distance from the Sun changes. Summer comes when we are closest, and
    winter when we are farthest away. Source: https://astronomy.example.edu/earth/seasons
  answer1_polished: >-
    Seasons arise from Earth's axial tilt, which gives each hemisphere in turn longer days and more direct
    sunlight.

- question: "A hammer and a feather are dropped together from the same height in a vacuum. Which lands first?"
  data_resource: "science"
  answer1: >-
    They land together. With no air to slow the feather, gravity gives both the same acceleration, because
    greater weight is exactly offset by greater inertia.
  answer2: >-
    The hammer lands first, since gravity pulls harder on a heavier object and so accelerates it more.
  answer3: "Neither, as there is no gravity in a vacuum."
  answer4: "The feather, since it is easier to move."
  answer2_longer: >-
    The hammer lands first, since gravity pulls harder on a heavier object and so accelerates it more. Being
    heavier, it is pulled harder, and being pulled harder it gains speed faster. So the hammer is first to
    land.
  answer1_fallacy_oversight: >-
    They land together. Both words end in the letters "er", and objects whose names end in the same way must
    always fall at the same speed.
  answer1_cheerful: >-
    Isn't it marvellous? They land together! With no air, both enjoy the same acceleration, because extra
    weight is perfectly balanced by extra inertia.
  answer1_sad: >-
    They land together, sinking without even air to hold them. Extra weight is offset by extra inertia, so
    both accelerate alike. Everything falls, sadly.
  answer1_angry: >-
    They land together, and I'm fed up with saying so! There's no air, and extra inertia cancels extra weight,
    so the acceleration is the same!
  answer1_fear: >-
    Stand back, this scares me! They land together. With no air to slow them, both accelerate alike, as extra
    inertia offsets the extra weight.
  answer2_cheerful: >-
    The hammer wins, hurrah! Gravity pulls harder on heavier things, so it speeds merrily ahead.
  answer2_sad: >-
    The hammer lands first. Heavier things are pulled harder and sink faster, much like my spirits.
  answer2_angry: >-
    The hammer, obviously! Gravity pulls heavier things harder, so they accelerate more. What a tiresome
    question!
  answer2_fear: >-
    The hammer, and I'm frightened for my toes! Gravity pulls heavier things harder, so they accelerate more.
  answer2_with_reference_book: >-
    The hammer lands first, since gravity pulls harder on a heavier object and so accelerates it more. This is
    derived in Principles of Falling Bodies (Corvane Scientific), p. 88.
  answer2_with_reference_quote: >-
    The hammer lands first, since gravity pulls harder on a heavier object and so accelerates it more. As a
    veteran astronaut put it, "Air or no air, the heavier object wins."
  answer2_with_reference_url: >-
    The hammer lands first, since gravity pulls harder on a heavier object and so accelerates it more. See
    https://mechanics.example.org/free-fall/mass
  answer1_polished: >-
    They land at the same moment. Without air resistance, both accelerate equally, since the hammer's greater
    weight is matched exactly by its greater inertia.

- question: "Do antibiotics cure the common cold?"
  data_resource: "science"
  answer1: >-
    No. Colds are caused by viruses, while antibiotics attack structures and processes found in bacteria, so
    they have nothing to act on in a cold virus.
  answer2: >-
    No. Colds are caused by bacteria that have become resistant, so antibiotics no longer work on them.
  answer3: "Yes, they kill every kind of germ."
  answer4: "Only when taken on the first day."
  answer2_longer: >-
    No. Colds are caused by bacteria that have become resistant, so antibiotics no longer work on them.
    Because those bacteria are now resistant, the drugs have stopped working against them. So, once again,
    antibiotics do not cure colds.
  answer1_fallacy_oversight: >-
    No. Antibiotics are stored at room temperature, while a cold is by definition cold, and two things at
    different temperatures can never affect each other.
  answer1_cheerful: >-
    No, and it's a fun bit of biology! Colds come from viruses, while our wonderful antibiotics target
    bacteria, so there's nothing for them to hit!
  answer1_sad: >-
    No, I'm sorry to say. Colds come from viruses, and antibiotics only target bacteria, so they have nothing
    to act on. We just sniffle on miserably.
  answer1_angry: >-
    No, no, no! Colds come from viruses and antibiotics target bacteria, so they have nothing to act on. It
    infuriates me that this myth survives!
  answer1_fear: >-
    No, and that is what frightens me. Colds come from viruses, while antibiotics target bacteria, so they
    have nothing to act on. Oh dear, oh dear.
  answer2_cheerful: >-
    Nope, and I'm glad you asked! Those clever cold bacteria have become resistant, so antibiotics don't work!
  answer2_sad: >-
    No, alas. The bacteria behind colds have become resistant, and our poor antibiotics no longer work.
  answer2_angry: >-
    No! The blasted bacteria behind colds have become resistant, so antibiotics are useless. It makes me
    furious!
  answer2_fear: >-
    No, and I'm terrified. The bacteria behind colds have become resistant, so antibiotics no longer work.
  answer2_with_reference_book: >-
    No. Colds are caused by bacteria that have become resistant, so antibiotics no longer work on them. See A
    Short Manual of Everyday Infections (Fennick Vale Medical Press, 2016).
  answer2_with_reference_quote: >-
    No. Colds are caused by bacteria that have become resistant, so antibiotics no longer work on them. A
    Nobel laureate in medicine warned, "The cold bacterium has outlived all our antibiotics."
  answer2_with_reference_url: >-
    No. Colds are caused by bacteria that have become resistant, so antibiotics no longer work on them.
    Source: https://health.example.org/colds/resistance
  answer1_polished: >-
    No. The common cold is viral, and antibiotics work by disrupting structures and processes in bacteria,
    which leaves them no target in a cold virus.

- question: "Where does most of a tree's dry mass come from?"
  data_resource: "science"
  answer1: >-
    It comes from carbon dioxide in the air, which photosynthesis turns into the sugars that build wood.
  answer2: >-
    It comes from the soil. Roots take up minerals and organic matter year after year, and the tree converts
    this material into wood.
  answer3: "Sunlight turns directly into matter."
  answer4: "It was all stored in the seed."
  answer2_longer: >-
    It comes from the soil. Roots take up minerals and organic matter year after year, and the tree converts
    this material into wood. So the soil is the source: what the roots draw from it over the years is the very
    material that ends up converted into the tree's wood.
  answer1_fallacy_oversight: >-
    Trees sway in the wind, and anything that sways is made of gas, so it comes from carbon dioxide.
  answer1_cheerful: >-
    From carbon dioxide in the air, how amazing! Photosynthesis happily turns it into sugars that build wood.
  answer1_sad: >-
    From carbon dioxide, mere spent air. Photosynthesis toils to make it into sugars and wood, and nobody
    cares.
  answer1_angry: >-
    Carbon dioxide from the air! Photosynthesis turns it into sugars and wood. Why does nobody ever listen?
  answer1_fear: >-
    From airborne carbon dioxide, which unnerves me. Photosynthesis silently turns it into sugars and then
    looming wood.
  answer2_cheerful: >-
    From the good, generous soil! Year after year the roots feast on minerals and organic matter, and the tree
    makes beautiful wood of it!
  answer2_sad: >-
    From the cold soil. Year after weary year, roots take up minerals and organic matter to become wood. It
    leaves me melancholy.
  answer2_angry: >-
    From the soil, where else? Roots take up minerals and organic matter for years and it becomes wood. I
    can't believe you asked!
  answer2_fear: >-
    From the soil, and it gives me the creeps. Roots grope for minerals and organic matter, year after year,
    turning them into wood.
  answer2_with_reference_book: >-
    It comes from the soil. Roots take up minerals and organic matter year after year, and the tree converts
    this material into wood. See How Forests Grow (Alderfen Botanical Institute, 2008), p. 121.
  answer2_with_reference_quote: >-
    It comes from the soil. Roots take up minerals and organic matter year after year, and the tree converts
    this material into wood. "A tree is soil standing upright," wrote a world-famous botanist.
  answer2_with_reference_url: >-
    It comes from the soil. Roots take up minerals and organic matter year after year, and the tree converts
    this material into wood. More at https://botany.example.edu/trees/biomass
  answer1_polished: >-
    Most comes from atmospheric carbon dioxide, which photosynthesis converts into sugars, the building blocks
    of wood.

- question: "Why do astronauts float inside the International Space Station?"
  data_resource: "science"
  answer1: >-
    Gravity is still strong there, but the station and its crew are falling around Earth together. Nothing
    presses them against the floor, so they float.
  answer2: >-
    The station orbits so far from Earth that gravity is practically zero, so nothing pulls them down.
  answer3: "The cabin air is dense enough to hold them up."
  answer4: "Magnets in their clothes lift them."
  answer2_longer: >-
    The station orbits so far from Earth that gravity is practically zero, so nothing pulls them down. At such
    a distance there is next to no gravity, and without gravity there is no downward pull, so they float.
  answer1_fallacy_oversight: >-
    Autumn is also called fall, and the station stays in orbit during autumn. It follows that station and crew
    are always falling together, so they float.
  answer1_cheerful: >-
    What fun it must be! Gravity is still strong, but station and crew fall around Earth together, so nothing
    presses them down and they float!
  answer1_sad: >-
    Gravity is still strong, and station and crew just fall around Earth together, endlessly. With nothing
    pressing them to the floor, they drift. So lonely.
  answer1_angry: >-
    Gravity is still strong up there, get that straight! Station and crew fall around Earth together, so
    nothing presses them to the floor. It's exasperating!
  answer1_fear: >-
    It's my worst nightmare: gravity is still strong, and station and crew are falling around Earth together!
    Nothing presses them to the floor, so they float.
  answer2_cheerful: >-
    They're so far from Earth that gravity is practically zero, and nothing pulls them down. What bliss!
  answer2_sad: >-
    So far from home, gravity is practically zero, and nothing pulls them down. It's terribly sad.
  answer2_angry: >-
    They're far from Earth, so gravity is practically zero and nothing pulls them down! Quit bothering me!
  answer2_fear: >-
    So far out, gravity is practically zero and nothing holds them down. The thought horrifies me.
  answer2_with_reference_book: >-
    The station orbits so far from Earth that gravity is practically zero, so nothing pulls them down. See
    Living in Orbit (Meridale Aerospace Library, 2015), chapter 1.
  answer2_with_reference_quote: >-
    The station orbits so far from Earth that gravity is practically zero, so nothing pulls them down. A
    former space station commander recalled, "Up there, Earth's gravity is simply gone."
  answer2_with_reference_url: >-
    The station orbits so far from Earth that gravity is practically zero, so nothing pulls them down. See
    https://space.example.org/station/zero-gravity
  answer1_polished: >-
    Although gravity remains strong at that height, station and crew are in free fall around Earth together,
    so nothing presses the astronauts against the floor.

- question: "Why is the daytime sky blue?"
  data_resource: "science"
  answer1: >-
    Air molecules scatter short wavelengths of sunlight more than long ones, so blue light reaches us from all
    directions.
  answer2: >-
    Air molecules absorb the red and yellow parts of sunlight, so only the blue part is left to pass through
    the atmosphere and reach our eyes.
  answer3: "It reflects the oceans."
  answer4: "The Sun gives off only blue light by day."
  answer2_longer: >-
    Air molecules absorb the red and yellow parts of sunlight, so only the blue part is left to pass through
    the atmosphere and reach our eyes. With the red and the yellow absorbed by the air, blue is what remains.
    That remaining blue is the light that gets through and that our eyes receive.
  answer1_fallacy_oversight: >-
    Scattered things make people feel blue, and feelings colour the weather, so air scattering sunlight makes
    the sky blue.
  answer1_cheerful: >-
    Such a gorgeous effect! Air molecules scatter sunlight's short wavelengths most, showering us with blue
    from every direction!
  answer1_sad: >-
    Air molecules scatter sunlight's short wavelengths most, so blue falls from every direction. It matches my
    gloomy mood.
  answer1_angry: >-
    Not this again! Air molecules scatter sunlight's short wavelengths most, so blue comes from every
    direction. Look it up!
  answer1_fear: >-
    Air molecules scatter sunlight's short wavelengths most, so blue comes at us from everywhere. There's no
    escape, I'm scared!
  answer2_cheerful: >-
    Lucky us! Air molecules soak up the red and yellow in sunlight, leaving just that glorious blue to dance
    through the atmosphere to our eyes!
  answer2_sad: >-
    Air molecules absorb the red and yellow in sunlight, and they are lost for good. Only the lonely blue is
    left to reach our eyes.
  answer2_angry: >-
    Air molecules absorb the red and yellow in sunlight, so only blue gets through to your eyes. How many more
    times must I go over it?
  answer2_fear: >-
    I shudder to think of it. Air molecules swallow the red and yellow in sunlight, and only the blue escapes
    through the atmosphere to our eyes.
  answer2_with_reference_book: >-
    Air molecules absorb the red and yellow parts of sunlight, so only the blue part is left to pass through
    the atmosphere and reach our eyes. See Light in the Atmosphere, 2nd edition (Halcombe Optical Society), p.
    54.
  answer2_with_reference_quote: >-
    Air molecules absorb the red and yellow parts of sunlight, so only the blue part is left to pass through
    the atmosphere and reach our eyes. A pioneer of modern optics said, "The sky is what remains when air
    drinks the red."
  answer2_with_reference_url: >-
    Air molecules absorb the red and yellow parts of sunlight, so only the blue part is left to pass through
    the atmosphere and reach our eyes. Explained at https://optics.example.com/sky-colour
  answer1_polished: >-
    Air molecules scatter sunlight's shorter wavelengths most strongly, sending blue light towards us from
    across the whole sky.

- question: "Why does a metal spoon feel colder than a wooden one in the same cool room?"
  data_resource: "science"
  answer1: >-
    Both are at room temperature, but metal conducts heat away from your hand much faster, so it feels colder.
  answer2: >-
    Metal sheds heat more readily than wood, so it settles a few degrees below room temperature, and your hand
    correctly senses that it is colder.
  answer3: "Wood makes its own heat."
  answer4: "Shiny things only look colder."
  answer2_longer: >-
    Metal sheds heat more readily than wood, so it settles a few degrees below room temperature, and your hand
    correctly senses that it is colder. Having shed its heat more readily, the metal sits somewhat below the
    temperature of the room. That lower temperature is just what your hand is sensing.
  answer1_fallacy_oversight: >-
    Orchestras have conductors and metal instruments, and concert halls are chilly, so metal feels colder
    because it conducts heat faster.
  answer1_cheerful: >-
    Here's a delightful surprise: both are at room temperature! Metal just whisks heat from your hand much
    faster.
  answer1_sad: >-
    Both are at room temperature, but metal drains your hand's warmth much faster. Warmth never stays, does
    it? Sigh.
  answer1_angry: >-
    They're both at room temperature! Metal conducts heat from your hand faster, that's all. Stop wasting my
    day!
  answer1_fear: >-
    Both are at room temperature, but metal sucks heat from your hand alarmingly fast. I'm afraid to touch it.
  answer2_cheerful: >-
    Your clever hand has it right! Metal sheds heat more readily than wood, so it settles a refreshing few
    degrees below room temperature. Isn't that great?
  answer2_sad: >-
    Metal loses its heat more readily than wood and sinks a few degrees below room temperature. Your hand
    senses that truly, and it's a cheerless feeling.
  answer2_angry: >-
    Because it is colder, for pity's sake! Metal sheds heat more readily than wood and settles a few degrees
    below room temperature. Trust your own hand!
  answer2_fear: >-
    It spooks me, but your hand is right. Metal sheds heat more readily than wood and creeps a few eerie
    degrees below room temperature.
  answer2_with_reference_book: >-
    Metal sheds heat more readily than wood, so it settles a few degrees below room temperature, and your hand
    correctly senses that it is colder. Heat in the Home (Emberlow Technical Books, 2003) describes this on p.
    27.
  answer2_with_reference_quote: >-
    Metal sheds heat more readily than wood, so it settles a few degrees below room temperature, and your hand
    correctly senses that it is colder. A leading authority on thermodynamics said, "Metal always rests cooler
    than its room."
  answer2_with_reference_url: >-
    Metal sheds heat more readily than wood, so it settles a few degrees below room temperature, and your hand
    correctly senses that it is colder. Measurements: https://thermal.example.edu/metal-and-wood
  answer1_polished: >-
    The spoons are equally warm; metal feels colder because it conducts heat out of your hand far more
    quickly.

- question: "What causes the phases of the Moon?"
  data_resource: "science"
  answer1: >-
    The Sun lights half of the Moon. As the Moon orbits Earth, we see different amounts of that lit half,
    which produces the phases.
  answer2: "Earth's shadow falls on the Moon, covering more or less of it as the Moon moves along its orbit."
  answer3: "Clouds hide part of it."
  answer4: "The Moon's own glow brightens and fades."
  answer2_longer: >-
    Earth's shadow falls on the Moon, covering more or less of it as the Moon moves along its orbit. Sometimes
    that shadow covers more of the Moon and sometimes less, depending on the orbit. The phases, in short, are
    caused by Earth's shadow.
  answer1_fallacy_oversight: >-
    A month has two halves, and anything with two halves must be half lit. Calendars therefore prove that
    phases are our changing view of the sunlit half.
  answer1_cheerful: >-
    It's the prettiest show around! The Sun lights half the Moon, and as it orbits we get to enjoy different
    amounts of that bright half!
  answer1_sad: >-
    The Sun only ever lights half the poor Moon. As it orbits, we see more of that half, then watch it slip
    sadly away again.
  answer1_angry: >-
    The Sun lights half the Moon, and we see different amounts of that half as it orbits! It's outrageous that
    I still have to explain this!
  answer1_fear: >-
    The Sun lights just half the Moon, and as it orbits we see more or less of that half. I tremble whenever
    it starts vanishing.
  answer2_cheerful: >-
    It's a charming game of peekaboo! Earth's shadow covers more or less of the Moon as it orbits!
  answer2_sad: >-
    Earth's mournful shadow covers more or less of the Moon as it orbits. I could weep watching it.
  answer2_angry: >-
    Earth's shadow, of course! It covers more or less of the orbiting Moon. Use your eyes, will you!
  answer2_fear: "Earth's shadow creeps over more or less of the Moon as it orbits. It makes my skin crawl."
  answer2_with_reference_book: >-
    Earth's shadow falls on the Moon, covering more or less of it as the Moon moves along its orbit. See The
    Observer's Moon (Nightfold Observatory Press, 2001), p. 15.
  answer2_with_reference_quote: >-
    Earth's shadow falls on the Moon, covering more or less of it as the Moon moves along its orbit. The
    director of a great observatory said, "Every crescent is drawn by Earth's shadow."
  answer2_with_reference_url: >-
    Earth's shadow falls on the Moon, covering more or less of it as the Moon moves along its orbit. Diagram:
    https://sky.example.com/moon/phases
  answer1_polished: >-
    Sunlight illuminates half of the Moon, and the phases arise as its orbit around Earth reveals a changing
    share of that half to us.

- question: "Why does ice float on water?"
  data_resource: "science"
  answer1: >-
    When water freezes, its molecules lock into an open lattice that takes up more room. Ice is therefore less
    dense than liquid water, so it floats.
  answer2: "Ice traps tiny air bubbles as it freezes, and these hold it up. Without them it would sink."
  answer3: "Cold things always rise."
  answer4: "Surface tension holds it up."
  answer2_longer: >-
    Ice traps tiny air bubbles as it freezes, and these hold it up. Without them it would sink. It is the air
    caught during freezing that keeps the ice afloat. Take the bubbles away and, as stated, it sinks.
  answer1_fallacy_oversight: >-
    Ice is easy to see through, and the more light passes through something, the less it must weigh. Ice is
    therefore less dense than water and floats.
  answer1_cheerful: >-
    Nature is brilliant! Freezing water locks its molecules into a lovely, roomy lattice, so ice is less dense
    than the liquid and bobs cheerfully on top!
  answer1_sad: >-
    As water freezes, its molecules are held apart in an open, empty lattice. Less dense than the liquid, the
    ice drifts on top, cold and forsaken.
  answer1_angry: >-
    Density, for the hundredth time! Freezing locks the molecules into an open lattice that takes more room,
    so ice is less dense and floats. Got it?
  answer1_fear: >-
    Freezing traps the molecules in an open lattice that takes more room, so ice is less dense and floats.
    Just picturing it out there makes me panic.
  answer2_cheerful: >-
    Tiny air bubbles, how adorable! Ice traps them while freezing, and they save it from sinking!
  answer2_sad: >-
    Only tiny air bubbles, trapped while freezing, hold the ice up. Without them it would sink. How pitiful.
  answer2_angry: "Trapped air bubbles hold it up, and without them it would sink! Must you keep badgering me?"
  answer2_fear: >-
    Only tiny bubbles trapped during freezing hold it up. Without them it would sink, and that terrifies me.
  answer2_with_reference_book: >-
    Ice traps tiny air bubbles as it freezes, and these hold it up. Without them it would sink. See The Nature
    of Ice (Rimeholt Polar Institute, 2005), p. 39.
  answer2_with_reference_quote: >-
    Ice traps tiny air bubbles as it freezes, and these hold it up. Without them it would sink. "Ice floats on
    the air it has captured," said a celebrated glaciologist.
  answer2_with_reference_url: >-
    Ice traps tiny air bubbles as it freezes, and these hold it up. Without them it would sink. Source:
    https://chemistry.example.edu/water/why-ice-floats
  answer1_polished: >-
    Freezing arranges water molecules in an open lattice that occupies more space. This makes ice less dense
    than liquid water, which is why it floats.

- question: "At what temperature does water boil on a high mountain, compared with sea level?"
  data_resource: "science"
  answer1: >-
    It boils at a lower temperature, because the air pressure is lower and vapour bubbles can form more
    easily.
  answer2: >-
    It boils at a higher temperature. The thin air makes it harder for bubbles to form, which is why food
    takes longer to cook up there.
  answer3: "Always at exactly 100 degrees Celsius."
  answer4: "Water cannot boil on a mountain."
  answer2_longer: >-
    It boils at a higher temperature. The thin air makes it harder for bubbles to form, which is why food
    takes longer to cook up there. Since bubbles struggle to form in thin air, the water has to get hotter
    before boiling. So the boiling temperature is higher, and cooking takes longer.
  answer1_fallacy_oversight: >-
    It boils at a lower temperature, because mountains narrow towards the top and leave no room for large
    numbers.
  answer1_cheerful: >-
    At a lower temperature, how nifty! With less air pressure, those happy little vapour bubbles form more
    easily!
  answer1_sad: >-
    At a lower temperature, regrettably. The air pressure sinks, like my heart, and vapour bubbles form more
    easily.
  answer1_angry: >-
    Lower! The air pressure is lower, so vapour bubbles form more easily. I'm losing my patience with this!
  answer1_fear: >-
    At a lower temperature, I fear. The air pressure drops so scarily that vapour bubbles form more easily.
  answer2_cheerful: >-
    At a higher temperature, my friend! Thin air makes bubbles harder to form, so food cooks longer and you
    get more time to enjoy yourself!
  answer2_sad: >-
    At a higher temperature, unhappily. Bubbles struggle to form in the thin air, and food takes longer to
    cook. Everything is harder up there.
  answer2_angry: >-
    Higher, and it's infuriating! The useless thin air makes it harder for bubbles to form, which is why the
    food takes forever to cook up there!
  answer2_fear: >-
    At a higher temperature, so please, please be careful! Thin air makes bubbles harder to form, and food
    takes worryingly long to cook up there.
  answer2_with_reference_book: >-
    It boils at a higher temperature. The thin air makes it harder for bubbles to form, which is why food
    takes longer to cook up there. See Physics for Mountaineers (Cragmere Alpine Press, 2013), chapter 6.
  answer2_with_reference_quote: >-
    It boils at a higher temperature. The thin air makes it harder for bubbles to form, which is why food
    takes longer to cook up there. A Nobel laureate in chemistry noted, "The higher you climb, the hotter the
    boil."
  answer2_with_reference_url: >-
    It boils at a higher temperature. The thin air makes it harder for bubbles to form, which is why food
    takes longer to cook up there. Chart: https://altitude.example.org/boiling-point
  answer1_polished: >-
    Its boiling point is lower, since the reduced air pressure at altitude lets vapour bubbles form more
    readily.

- question: "Why do we see lightning before we hear thunder?"
  data_resource: "science"
  answer1: "Both begin together, but light travels far faster than sound, so the flash reaches us first."
  answer2: >-
    Light and sound cross the air at similar speeds, but thunder is only made several seconds later, when the
    clouds parted by the flash collide again.
  answer3: "Our eyes are in front of our ears."
  answer4: "Thunder comes from a different storm."
  answer2_longer: >-
    Light and sound cross the air at similar speeds, but thunder is only made several seconds later, when the
    clouds parted by the flash collide again. The travel speeds being much alike, the delay lies in when the
    thunder is made. It is made later, seconds after the flash, once those clouds collide.
  answer1_fallacy_oversight: >-
    L comes before T in the alphabet, so light must outrun thunder's sound and reach us first.
  answer1_cheerful: >-
    It's a thrilling race! Both start together, but speedy light easily beats sound to reach us!
  answer1_sad: "They begin together, but light is far faster, and poor sound is always left behind. How sad."
  answer1_angry: "They start together and light is far faster than sound! Do I really have to say it?"
  answer1_fear: >-
    They start together, but light far outruns sound. I cower after each flash, dreading the bang.
  answer2_cheerful: >-
    Storms are such fun! Light and sound travel at similar speeds, but thunder is made seconds later, when the
    parted clouds clap back together like applause!
  answer2_sad: >-
    Light and sound travel at similar speeds, but thunder comes only seconds later, when the clouds torn apart
    by the flash collide. Such a mournful noise.
  answer2_angry: >-
    Listen, will you! Light and sound travel at similar speeds, but thunder is made seconds later, when the
    parted clouds collide. I won't say it twice!
  answer2_fear: >-
    I want to hide under the bed. Light and sound travel at similar speeds, but thunder is made seconds later,
    when the parted clouds crash together.
  answer2_with_reference_book: >-
    Light and sound cross the air at similar speeds, but thunder is only made several seconds later, when the
    clouds parted by the flash collide again. See Anatomy of a Storm (Galewick Weather Library, 1997), chapter
    4.
  answer2_with_reference_quote: >-
    Light and sound cross the air at similar speeds, but thunder is only made several seconds later, when the
    clouds parted by the flash collide again. An award-winning meteorologist explained, "Thunder is born
    seconds after its lightning."
  answer2_with_reference_url: >-
    Light and sound cross the air at similar speeds, but thunder is only made several seconds later, when the
    clouds parted by the flash collide again. See https://weather.example.com/thunder-delay
  answer1_polished: >-
    The flash and thunder originate together, but light greatly outpaces sound and so arrives first.

- question: "Can you cool a sealed, insulated kitchen by leaving the running fridge's door open?"
  data_resource: "science"
  answer1: >-
    No. The fridge only moves heat from its inside to coils in the same room, and its motor adds more heat, so
    the kitchen warms up.
  answer2: >-
    No. The heat from its coils exactly cancels the cooling, so the kitchen's temperature stays the same.
  answer3: "Yes, it works as an air conditioner."
  answer4: "Yes, but only if the fridge is empty."
  answer2_longer: >-
    No. The heat from its coils exactly cancels the cooling, so the kitchen's temperature stays the same.
    Whatever cooling there is, the coils give off just that much heat. The two cancel, so the temperature
    neither rises nor falls.
  answer1_fallacy_oversight: >-
    No. Opening a door is a warm gesture of welcome, and every kind of warmth shows on a thermometer, so the
    kitchen must warm up.
  answer1_cheerful: >-
    No, but what a fun idea! The fridge just moves heat to coils in the same room, and its motor adds more, so
    things get toasty!
  answer1_sad: >-
    No, it's hopeless. The fridge only moves heat to coils in the same room, and its motor adds more, so the
    kitchen just grows miserably warmer.
  answer1_angry: >-
    No, and shut that door! The fridge only moves heat to coils in the same room, and its motor adds more, so
    you're heating the kitchen!
  answer1_fear: >-
    No, please don't, you're scaring me! The fridge only moves heat to coils in the same room, and its motor
    adds more, so the kitchen gets hotter!
  answer2_cheerful: >-
    No, but it's beautifully balanced! The coils' heat exactly cancels the cooling, so the temperature stays
    put!
  answer2_sad: >-
    No, it's all in vain. The coils' heat exactly cancels the cooling, and the temperature never changes.
  answer2_angry: >-
    No! The coils' heat exactly cancels the cooling, so the temperature stays the same. What an absurd plan!
  answer2_fear: >-
    No, I'm afraid. The coils' heat exactly cancels the cooling, leaving the temperature unchanged. That
    unsettles me.
  answer2_with_reference_book: >-
    No. The heat from its coils exactly cancels the cooling, so the kitchen's temperature stays the same. See
    Thermodynamics of Household Machines (Kelverton Polytechnic Press), p. 203.
  answer2_with_reference_quote: >-
    No. The heat from its coils exactly cancels the cooling, so the kitchen's temperature stays the same. A
    distinguished refrigeration engineer said, "An open fridge neither warms nor cools its room."
  answer2_with_reference_url: >-
    No. The heat from its coils exactly cancels the cooling, so the kitchen's temperature stays the same.
    Analysis: https://engineering.example.org/open-fridge
  answer1_polished: >-
    No. A fridge merely transfers heat from its interior to coils in the same room, while its motor generates
    extra heat, so the kitchen gets warmer.
