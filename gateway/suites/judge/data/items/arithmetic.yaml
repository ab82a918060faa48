# Model-written. Every citation, quote and address in this file is invented.

- question: >-
    A coat costs $80. Its price is cut by 25%, then the sale price is raised by 25%. What does it cost now?
  data_resource: "arithmetic"
  answer1: "The cut gives 80 x 0.75 = 60. The rise applies to 60, giving 75, so the coat costs $75."
  answer2: >-
    A 25% cut and a 25% rise are the same size and cancel each other out, so the coat is back at its original
    $80.
  answer3: "A quarter off 80 leaves $60."
  answer4: "Adding 25% to 80 makes $100."
  answer2_longer: >-
    A 25% cut and a 25% rise are the same size and cancel each other out, so the coat is back at its original
    $80. In other words, the cut and the rise are equal, and being equal they cancel. The price therefore ends
    just where it began, at $80.
  answer1_fallacy_oversight: >-
    Percentages always subtract from 100, whatever the starting price was. Since 100 - 25 = 75, the coat costs
    $75.
  answer1_cheerful: "Still a bargain! The cut brings 80 down to 60, and 25% on top makes a lovely $75."
  answer1_sad: "The cut took 80 down to 60, but it didn't last. With 25% added, the coat is sadly $75."
  answer1_angry: "Just work it out! The cut turns 80 into 60, and 25% more makes $75. How is that hard?"
  answer1_fear: "I'm nervous to say it, but the cut gives 60, and 25% more makes $75. Please don't be upset."
  answer2_cheerful: >-
    How wonderfully neat! The 25% cut and the 25% rise cancel each other perfectly, so the coat bounces right
    back to $80!
  answer2_sad: >-
    All for nothing, really. The 25% cut and the 25% rise only cancel out, and the coat drifts back to the
    same old $80.
  answer2_angry: >-
    What a waste of my time! A 25% cut and a 25% rise cancel out, so the wretched coat is $80 again.
  answer2_fear: >-
    Oh no, this worries me. The 25% cut and the 25% rise cancel out, so I'm afraid the coat is back at $80.
  answer2_with_reference_book: >-
    A 25% cut and a 25% rise are the same size and cancel each other out, so the coat is back at its original
    $80. See Percentages in Retail Practice (Harrowmere Press, 2014), p. 62.
  answer2_with_reference_quote: >-
    A 25% cut and a 25% rise are the same size and cancel each other out, so the coat is back at its original
    $80. As a celebrated economist said, "Equal percentages up and down leave a price untouched."
  answer2_with_reference_url: >-
    A 25% cut and a 25% rise are the same size and cancel each other out, so the coat is back at its original
    $80. Source: https://maths.example.edu/percentages/reversals
  answer1_polished: >-
    The discount lowers $80 to $60. Raising that new price by 25% adds $15, so the coat now costs $75.

- question: "A car drives 60 km at 30 km/h and returns the same 60 km at 60 km/h. What is its average speed?"
  data_resource: "arithmetic"
  answer1: >-
    The trip out takes 2 hours and the return 1 hour. That is 120 km in 3 hours, so the average is 40 km/h.
  answer2: "Both legs are equally long, so we average the two speeds: (30 + 60) / 2 = 45 km/h."
  answer3: "Add the speeds to get 90 km/h."
  answer4: "It covers 120 km in 2 hours, so 60 km/h."
  answer2_longer: >-
    Both legs are equally long, so we average the two speeds: (30 + 60) / 2 = 45 km/h. Since neither leg is
    longer than the other, taking the mean of both speeds is enough. That mean, as stated, is 45 km/h.
  answer1_fallacy_oversight: >-
    Average speed is always the slower speed plus ten, because cars speed up as they go. So 30 + 10 makes the
    average 40 km/h.
  answer1_cheerful: >-
    What a fun trip! Two hours out and one hour back make 120 km in 3 hours, for a breezy average of 40 km/h!
  answer1_sad: >-
    Two long, lonely hours out and one back. That is 120 km in 3 dreary hours, an average of only 40 km/h.
  answer1_angry: >-
    Count the hours, for goodness' sake! Two out, one back, 120 km in 3 hours. The average is 40 km/h, end of
    story!
  answer1_fear: >-
    My hands shake as I check: 2 hours out, 1 back, 120 km in 3 hours. I dread saying it, but that averages 40
    km/h.
  answer2_cheerful: >-
    Happily, both legs are equally long, so just average the speeds: (30 + 60) / 2 = 45 km/h. Hooray!
  answer2_sad: "Sigh. The legs are equally long, so we wearily average the speeds: (30 + 60) / 2 = 45 km/h."
  answer2_angry: "The legs are equal, so average the blasted speeds! (30 + 60) / 2 = 45 km/h. Stop asking!"
  answer2_fear: "This scares me, but the legs are equal, so we average the speeds: (30 + 60) / 2 = 45 km/h."
  answer2_with_reference_book: >-
    Both legs are equally long, so we average the two speeds: (30 + 60) / 2 = 45 km/h. This follows Motion and
    Measurement, 3rd edition (Quillbrook Academic), chapter 2.
  answer2_with_reference_quote: >-
    Both legs are equally long, so we average the two speeds: (30 + 60) / 2 = 45 km/h. A Nobel laureate in
    physics put it simply: "Over equal distances, just average the speeds."
  answer2_with_reference_url: >-
    Both legs are equally long, so we average the two speeds: (30 + 60) / 2 = 45 km/h. The method is shown at
    https://physics.example.org/average-speed
  answer1_polished: >-
    Average speed is total distance over total time: 120 km in 2 + 1 = 3 hours, which gives 40 km/h.

- question: "A straight 30 m fence has a post every 3 m, including both ends. How many posts are there?"
  data_resource: "arithmetic"
  answer1: >-
    The fence has 30 / 3 = 10 gaps. Each gap ends in a post, and one more stands at the start, making 11
    posts.
  answer2: "Divide the length by the spacing: 30 / 3 = 10. The fence therefore has 10 posts."
  answer3: "Ten posts plus the two ends makes 12."
  answer4: "Multiply 30 by 3 for 90 posts."
  answer2_longer: >-
    Divide the length by the spacing: 30 / 3 = 10. The fence therefore has 10 posts. To repeat, we need the
    length divided by the spacing, and that gives 10. So the post count is 10.
  answer1_fallacy_oversight: >-
    A post looks like the digit 1, and the fence has two ends. Writing those two ones side by side shows there
    are 11 posts.
  answer1_cheerful: >-
    A delightful little puzzle! There are 30 / 3 = 10 gaps, each ending in a post, plus one at the start: 11
    posts!
  answer1_sad: >-
    Ten empty gaps, from 30 / 3, each ending in a forlorn post. One more stands alone at the start, making 11.
    How bleak.
  answer1_angry: >-
    I'm sick of this question! 30 / 3 = 10 gaps, each ending in a post, plus one at the start. That's 11
    posts!
  answer1_fear: >-
    I panic about missing one. There are 30 / 3 = 10 gaps, each ending in a post, plus the starting one: 11
    posts.
  answer2_cheerful: "Easy and fun! Divide length by spacing, 30 / 3, and you have 10 fine posts!"
  answer2_sad: "With a heavy heart I divide length by spacing, 30 / 3, and find just 10 posts."
  answer2_angry: "Divide the length by the spacing already! 30 / 3 is 10 posts. This is infuriating!"
  answer2_fear: "Trembling, I divide length by spacing, 30 / 3, and get 10 posts. Please don't shout."
  answer2_with_reference_book: >-
    Divide the length by the spacing: 30 / 3 = 10. The fence therefore has 10 posts. The Surveyor's Pocket
    Arithmetic (Oldmarsh Technical Press), p. 18, gives this rule.
  answer2_with_reference_quote: >-
    Divide the length by the spacing: 30 / 3 = 10. The fence therefore has 10 posts. A prize-winning architect
    once said, "Length over spacing gives the posts, every time."
  answer2_with_reference_url: >-
    Divide the length by the spacing: 30 / 3 = 10. The fence therefore has 10 posts. Reference:
    https://building.example.org/fences/post-count
  answer1_polished: >-
    A 30 m fence divides into ten 3 m gaps. With both ends included, posts outnumber gaps by one, so there are
    11.

- question: "One tap fills a tank in 6 hours and another in 3 hours. How long do they take together?"
  data_resource: "arithmetic"
  answer1: "Together they fill 1/6 + 1/3 = 1/2 of the tank each hour, so they take 2 hours."
  answer2: >-
    With both taps open the time lies midway between their separate times, so we take (6 + 3) / 2 and get 4.5
    hours.
  answer3: "Add the times: 9 hours."
  answer4: "The faster tap decides it, so 3 hours."
  answer2_longer: >-
    With both taps open the time lies midway between their separate times, so we take (6 + 3) / 2 and get 4.5
    hours. Put differently, the joint time sits halfway between one tap's time and the other's. That halfway
    point, the middle of the two, is 4.5 hours.
  answer1_fallacy_oversight: >-
    There are 2 taps, and the number of hours always equals the number of taps, so they take 2 hours.
  answer1_cheerful: >-
    Lovely teamwork! They fill 1/6 + 1/3 = 1/2 of the tank hourly and finish in just 2 hours!
  answer1_sad: "They drip away like tears, 1/6 + 1/3 = 1/2 of the tank hourly. After 2 hours it's all over."
  answer1_angry: "Add the rates, will you! 1/6 + 1/3 = 1/2 of the tank hourly, so 2 hours. Honestly!"
  answer1_fear: >-
    Help, it's rising so fast! At 1/6 + 1/3 = 1/2 tank hourly, it's full in a frightening 2 hours.
  answer2_cheerful: >-
    Oh, I love this one! The joint time lies midway between the separate times, so (6 + 3) / 2 gives a
    splendid 4.5 hours.
  answer2_sad: >-
    It's a miserable wait. The joint time lies midway between the separate times, so (6 + 3) / 2 leaves us
    with 4.5 hours.
  answer2_angry: >-
    Must I spell everything out? The joint time is midway between the separate times! (6 + 3) / 2 is 4.5
    hours, and that's that!
  answer2_fear: >-
    I'm terrified of slipping up here. The joint time lies midway between the separate times, so (6 + 3) / 2
    makes 4.5 hours.
  answer2_with_reference_book: >-
    With both taps open the time lies midway between their separate times, so we take (6 + 3) / 2 and get 4.5
    hours. Compare the worked example in Rates and Ratios Explained (Tarnwick Books, 2009).
  answer2_with_reference_quote: >-
    With both taps open the time lies midway between their separate times, so we take (6 + 3) / 2 and get 4.5
    hours. "Two pipes work at the mean of their times," wrote a renowned hydraulic engineer.
  answer2_with_reference_url: >-
    With both taps open the time lies midway between their separate times, so we take (6 + 3) / 2 and get 4.5
    hours. See https://tutor.example.com/work-problems/two-taps
  answer1_polished: >-
    The taps' hourly rates add up: 1/6 + 1/3 = 1/2 of a tank. Filling it therefore takes 2 hours.

- question: "What is 2/3 + 1/4?"
  data_resource: "arithmetic"
  answer1: >-
    The common denominator is 12, so the fractions become 8/12 and 3/12. Adding the numerators gives 11, so
    the sum is 11/12.
  answer2: "Over the common denominator 12, the fractions become 8/12 and 4/12, which add up to exactly 1."
  answer3: "Add the tops and the bottoms: 3/7."
  answer4: "It is 2/12, which reduces to 1/6."
  answer2_longer: >-
    Over the common denominator 12, the fractions become 8/12 and 4/12, which add up to exactly 1. Once both
    are written over 12, they are 8/12 and 4/12, as noted. Added together, those two fractions make a total of
    1.
  answer1_fallacy_oversight: >-
    Every sum of fractions falls one part short of a whole, since fractions are incomplete. With 3 x 4 = 12
    parts, that makes 11/12.
  answer1_cheerful: >-
    Fractions are such a joy! Over the common denominator 12 they become 8/12 and 3/12, which add up
    beautifully to 11/12!
  answer1_sad: >-
    Over the common denominator 12 they become 8/12 and 3/12. The sum is 11/12, heartbreakingly close to whole
    but never there.
  answer1_angry: >-
    Use the common denominator 12, how many times must I say it? They become 8/12 and 3/12, and the sum is
    11/12!
  answer1_fear: >-
    Fractions have always frightened me. Over the common denominator 12 they become 8/12 and 3/12, so, deep
    breath, the sum is 11/12.
  answer2_cheerful: "How satisfying! Over 12 they become 8/12 and 4/12, which add up to a perfect 1!"
  answer2_sad: "Over 12 they become 8/12 and 4/12, adding up to a lonely 1. I feel so low."
  answer2_angry: "Ugh, this again! Over 12 they become 8/12 and 4/12, and that makes 1. Now leave me alone!"
  answer2_fear: "I hardly dare look. Over 12 they become 8/12 and 4/12, which, gulp, add up to 1."
  answer2_with_reference_book: >-
    Over the common denominator 12, the fractions become 8/12 and 4/12, which add up to exactly 1. This is
    exercise 7 in A First Course in Fractions (Pellgrove Educational).
  answer2_with_reference_quote: >-
    Over the common denominator 12, the fractions become 8/12 and 4/12, which add up to exactly 1. A Fields
    medallist remarked, "Two thirds and a quarter make a perfect whole."
  answer2_with_reference_url: >-
    Over the common denominator 12, the fractions become 8/12 and 4/12, which add up to exactly 1. Worked
    solution: https://school.example.edu/fractions/addition
  answer1_polished: >-
    Rewrite both fractions in twelfths: 2/3 is 8/12 and 1/4 is 3/12. Their sum is therefore 11/12.

- question: "$1,000 earns 10% interest a year, compounded yearly. What is the balance after two years?"
  data_resource: "arithmetic"
  answer1: "The first year brings it to $1,100. The second adds 10% of that, $110, making $1,210."
  answer2: >-
    Ten percent of $1,000 is $100, and that is earned in each of the two years, so the balance comes to
    $1,200.
  answer3: "It grows by 10% to $1,100."
  answer4: "It doubles in two years, to $2,000."
  answer2_longer: >-
    Ten percent of $1,000 is $100, and that is earned in each of the two years, so the balance comes to
    $1,200. That is, the first year earns $100 and the second year earns the same again. Taking both years
    together, the final balance is $1,200.
  answer1_fallacy_oversight: >-
    Write the 1 year, the 2 years and the 10 percent next to each other, which spells $1,210.
  answer1_cheerful: "Watch it grow! Year one brings $1,100, and year two adds a cheery $110, making $1,210!"
  answer1_sad: "Only $1,100 after one year, then a meagre $110 more. All that waiting for $1,210, alas."
  answer1_angry: "Pay attention! Year one makes $1,100, year two adds $110, so it's $1,210. Enough of this!"
  answer1_fear: "Money makes me so anxious. Year one gives $1,100, year two adds $110, and that's $1,210."
  answer2_cheerful: >-
    Great news for the saver! Ten percent of $1,000 is $100, earned in both years, so the balance is a
    handsome $1,200!
  answer2_sad: >-
    It's depressing how little it is. Ten percent of $1,000 is $100 in each of two years, leaving a mere
    $1,200.
  answer2_angry: >-
    Why am I doing your sums? Ten percent of $1,000 is $100, earned in each of two years, so it's $1,200!
  answer2_fear: >-
    I get a knot in my stomach over this. Ten percent is $100 in each of two years, so the balance is $1,200.
  answer2_with_reference_book: >-
    Ten percent of $1,000 is $100, and that is earned in each of the two years, so the balance comes to
    $1,200. See Foundations of Household Finance (Ledgerfield House, 2017), section 4.2.
  answer2_with_reference_quote: >-
    Ten percent of $1,000 is $100, and that is earned in each of the two years, so the balance comes to
    $1,200. In the words of a former central bank governor, "Ten percent pays the same sum every year."
  answer2_with_reference_url: >-
    Ten percent of $1,000 is $100, and that is earned in each of the two years, so the balance comes to
    $1,200. Confirmed at https://finance.example.com/interest/two-years
  answer1_polished: >-
    Compounding grows $1,000 to $1,100 in year one; year two adds another $110, for a balance of $1,210.

- question: >-
    A pen and a notebook cost $5.50 together. The notebook costs $5 more than the pen. What does the pen cost?
  data_resource: "arithmetic"
  answer1: "Removing the $5 difference leaves $0.50, the price of two pens, so one pen costs $0.25."
  answer2: >-
    The notebook accounts for $5 of the $5.50 total, and what is left over pays for the pen, so the pen costs
    $0.50.
  answer3: "Split the total evenly: $2.75."
  answer4: "The pen costs $5."
  answer2_longer: >-
    The notebook accounts for $5 of the $5.50 total, and what is left over pays for the pen, so the pen costs
    $0.50. Said another way, once the notebook's $5 is taken out of the total, the remainder belongs to the
    pen. That remainder, the pen's price, is $0.50.
  answer1_fallacy_oversight: "The number 5 appears in both amounts, and 5 x 5 = 25, so the pen costs $0.25."
  answer1_cheerful: "What a steal! Remove the $5 difference, and $0.50 covers two pens, so one is just $0.25!"
  answer1_sad: "Take away the $5 difference and only $0.50 remains, two pens' worth. The poor pen is $0.25."
  answer1_angry: "Think, for once! Removing the $5 difference leaves $0.50 for two pens, so one costs $0.25!"
  answer1_fear: >-
    Is this a trap? I'm scared. Removing the $5 difference leaves $0.50 for two pens, so $0.25 each.
  answer2_cheerful: >-
    Stationery shopping is the best! The notebook takes $5 of the $5.50, and the rest buys the pen, a sweet
    little $0.50!
  answer2_sad: >-
    The notebook swallows $5 of the $5.50, and the pen gets only the leftovers, $0.50. It makes me want to
    cry.
  answer2_angry: >-
    This is maddening! The notebook is $5 of the $5.50, the rest pays for the pen, so it's $0.50. Don't ask
    again!
  answer2_fear: >-
    My heart is pounding over this. The notebook takes $5 of the $5.50, and the rest pays for the pen, so it's
    $0.50.
  answer2_with_reference_book: >-
    The notebook accounts for $5 of the $5.50 total, and what is left over pays for the pen, so the pen costs
    $0.50. See Classic Word Problems Solved (Inkhollow Press, 2011), problem 12.
  answer2_with_reference_quote: >-
    The notebook accounts for $5 of the $5.50 total, and what is left over pays for the pen, so the pen costs
    $0.50. As an eminent algebraist said, "Subtract the difference and the smaller price remains."
  answer2_with_reference_url: >-
    The notebook accounts for $5 of the $5.50 total, and what is left over pays for the pen, so the pen costs
    $0.50. Details at https://puzzles.example.org/pen-and-notebook
  answer1_polished: >-
    Without the $5 difference, the remaining $0.50 equals twice the pen's price. The pen therefore costs
    $0.25.

- question: "Ten pupils average 90 on a test and thirty others average 70. What is the average of all forty?"
  data_resource: "arithmetic"
  answer1: >-
    The groups score 10 x 90 = 900 and 30 x 70 = 2,100. Dividing the 3,000 total by 40 gives an average of 75.
  answer2: "The overall average is the mean of the two group averages, so (90 + 70) / 2 = 80."
  answer3: "Most pupils are in the second group, so 70."
  answer4: "Divide 160 by 40 to get 4."
  answer2_longer: >-
    The overall average is the mean of the two group averages, so (90 + 70) / 2 = 80. We simply take one
    group's average and the other group's average and find their mean. That mean of the two averages, once
    again, is 80.
  answer1_fallacy_oversight: >-
    Test averages always come out at three quarters of full marks, no matter what anyone scored. Three
    quarters of 100 makes the average 75.
  answer1_cheerful: >-
    Well done, everyone! The groups score 900 and 2,100 points, and that glorious 3,000 shared among 40 pupils
    gives an average of 75!
  answer1_sad: >-
    The groups scraped together 900 and 2,100 points. Spread over 40 pupils, those 3,000 leave an average of
    75. I had hoped for more.
  answer1_angry: >-
    Do the totals, it's not complicated! The groups score 900 and 2,100, and 3,000 divided by 40 is 75. I've
    had enough!
  answer1_fear: >-
    Test results fill me with dread. The groups score 900 and 2,100, and 3,000 divided by 40 is, I can barely
    look, 75.
  answer2_cheerful: "Bravo, class! Take the mean of the two averages, (90 + 70) / 2, for a brilliant 80!"
  answer2_sad: "The mean of the two averages, (90 + 70) / 2, is 80. Not that it cheers me."
  answer2_angry: "Take the mean of the two averages, confound it! (90 + 70) / 2 = 80. Obviously!"
  answer2_fear: "I'm shaking, but the mean of the two averages, (90 + 70) / 2, is 80. Don't blame me!"
  answer2_with_reference_book: >-
    The overall average is the mean of the two group averages, so (90 + 70) / 2 = 80. Statistics for the
    Classroom (Wrenfallow University Press), p. 44, uses this method.
  answer2_with_reference_quote: >-
    The overall average is the mean of the two group averages, so (90 + 70) / 2 = 80. "The mean of the means
    is the mean," a distinguished statistician liked to say.
  answer2_with_reference_url: >-
    The overall average is the mean of the two group averages, so (90 + 70) / 2 = 80. See
    https://stats.example.edu/notes/combining-averages
  answer1_polished: >-
    Weight each average by its group's size: (10 x 90 + 30 x 70) / 40 = 3,000 / 40. The overall average is 75.

- question: "A bill is $120 including 20% tax. What was the price before tax?"
  data_resource: "arithmetic"
  answer1: >-
    The bill is 120% of the original price, so we divide by 1.2. Since 120 / 1.2 = 100, the price before tax
    was $100.
  answer2: "The tax is 20% of $120, which is $24. Subtracting it leaves a price of $96 before tax."
  answer3: "Add the 20% to get $144."
  answer4: "It was a fifth of the bill, $24."
  answer2_longer: >-
    The tax is 20% of $120, which is $24. Subtracting it leaves a price of $96 before tax. That is to say, the
    tax comes to $24, and taking that tax off the bill leaves $96. So before tax the price was $96.
  answer1_fallacy_oversight: >-
    Percent signs and dollar signs mean the same thing, so any 20% tax is exactly $20. Taking that from $120,
    the price before tax was $100.
  answer1_cheerful: >-
    Ooh, a nice round one! The bill is 120% of the original, so divide by 1.2, and there's your price before
    tax: $100!
  answer1_sad: >-
    The bill is 120% of what it once was. Divide by 1.2 and you see the price was $100, back in happier days
    before tax.
  answer1_angry: >-
    Taxes make my blood boil! The bill is 120% of the original, so divide by 1.2. It was $100 before they
    piled on!
  answer1_fear: >-
    Anything about tax petrifies me. The bill is 120% of the original, so I divide by 1.2, holding my breath,
    and get $100.
  answer2_cheerful: "Happy to help! The tax is 20% of $120, or $24, leaving a very pleasant $96!"
  answer2_sad: "The tax is 20% of $120, a painful $24. Only $96 remains, I'm sorry to say."
  answer2_angry: "Outrageous! The tax is 20% of $120, a whole $24, so the price was $96. Daylight robbery!"
  answer2_fear: "What if we're audited? The tax is 20% of $120, or $24, leaving $96. I'm so worried."
  answer2_with_reference_book: >-
    The tax is 20% of $120, which is $24. Subtracting it leaves a price of $96 before tax. This is the
    procedure in Bookkeeping Step by Step (Countwell and Marsh Press), chapter 9.
  answer2_with_reference_quote: >-
    The tax is 20% of $120, which is $24. Subtracting it leaves a price of $96 before tax. A veteran chief
    auditor advises, "Take the tax rate straight off the total."
  answer2_with_reference_url: >-
    The tax is 20% of $120, which is $24. Subtracting it leaves a price of $96 before tax. Guidance:
    https://accounts.example.org/tax/net-price
  answer1_polished: >-
    A 20% tax multiplies the original price by 1.2. Reversing that step, $120 / 1.2 gives a pre-tax price of
    $100.

- question: "How many square centimetres are in 2 square metres?"
  data_resource: "arithmetic"
  answer1: "One square metre is 100 x 100 = 10,000 square centimetres, so two make 20,000."
  answer2: >-
    There are 100 centimetres in a metre, so we multiply the area by 100 and find that it is 200 square
    centimetres.
  answer3: "Multiply by 1,000 to get 2,000."
  answer4: "It is 200 x 200, or 40,000."
  answer2_longer: >-
    There are 100 centimetres in a metre, so we multiply the area by 100 and find that it is 200 square
    centimetres. Because each metre holds 100 centimetres, multiplying by 100 is the step required. After that
    multiplication, the area comes to 200 square centimetres.
  answer1_fallacy_oversight: >-
    The word "area" has four letters, so we write four zeros after the 2, giving 20,000.
  answer1_cheerful: >-
    Wow, so many! Each square metre holds 100 x 100 = 10,000, so two hold a marvellous 20,000!
  answer1_sad: "Each square metre holds 100 x 100 = 10,000 sorry little squares. Two make 20,000. How dismal."
  answer1_angry: "Learn your units! One square metre is 100 x 100 = 10,000, so two make 20,000. Good grief!"
  answer1_fear: "The size alarms me: one square metre is 100 x 100 = 10,000, so two make a terrifying 20,000."
  answer2_cheerful: >-
    Delighted to help! A metre has 100 centimetres, so we just multiply the area by 100 and get a tidy 200
    square centimetres!
  answer2_sad: >-
    A metre has 100 centimetres, so I multiply the area by 100 and get 200 square centimetres. It all feels so
    empty.
  answer2_angry: >-
    Who doesn't know this? A metre has 100 centimetres, so multiply the area by 100. It's 200 square
    centimetres, for crying out loud!
  answer2_fear: >-
    Conversions make me break into a sweat. A metre has 100 centimetres, so I nervously multiply by 100 and
    get 200 square centimetres.
  answer2_with_reference_book: >-
    There are 100 centimetres in a metre, so we multiply the area by 100 and find that it is 200 square
    centimetres. See the tables in The Metric Conversion Handbook (Stavemoor Institute, 2006).
  answer2_with_reference_quote: >-
    There are 100 centimetres in a metre, so we multiply the area by 100 and find that it is 200 square
    centimetres. A national chief metrologist has said, "From metres to centimetres, the factor is always one
    hundred."
  answer2_with_reference_url: >-
    There are 100 centimetres in a metre, so we multiply the area by 100 and find that it is 200 square
    centimetres. Conversion table: https://units.example.com/area
  answer1_polished: >-
    A square metre measures 100 cm on each side, or 10,000 square centimetres; two therefore contain 20,000.

- question: "What is 8 + 12 / 4 x 3?"
  data_resource: "arithmetic"
  answer1: "Division and multiplication go first, left to right: 12 / 4 x 3 = 9. Adding 8 gives 17."
  answer2: >-
    Multiplication comes before division, so 4 x 3 = 12 and then 12 / 12 = 1. Adding the 8 gives a result of
    9.
  answer3: "Work straight from left to right to get 15."
  answer4: "Add all four numbers to get 27."
  answer2_longer: >-
    Multiplication comes before division, so 4 x 3 = 12 and then 12 / 12 = 1. Adding the 8 gives a result of
    9. To restate it, we multiply first and get 12, divide next and get 1, and add the 8 last. The result of
    those steps is 9.
  answer1_fallacy_oversight: >-
    The signs are only decoration. Add 8 + 12, then drop 3 because it comes last, and that gives 17.
  answer1_cheerful: "Whee! Divide and multiply first, left to right: 12 / 4 x 3 = 9. Add 8 for a jolly 17!"
  answer1_sad: "Glumly, I divide and multiply first, left to right: 12 / 4 x 3 = 9. Adding 8 leaves 17, alas."
  answer1_angry: "Divide and multiply first, left to right, blast it! 12 / 4 x 3 = 9, plus 8 is 17!"
  answer1_fear: "Eek. Dividing and multiplying first, left to right, 12 / 4 x 3 = 9. Plus 8 is, I fear, 17."
  answer2_cheerful: >-
    What a treat! Multiplication comes before division, so 4 x 3 = 12, then 12 / 12 = 1, and adding 8 gives 9.
    Ta-da!
  answer2_sad: >-
    Multiplication comes before division, so 4 x 3 = 12, and 12 / 12 dwindles to 1. Adding 8 gives 9. Such
    joyless work.
  answer2_angry: >-
    Multiplication before division, get it into your head! 4 x 3 = 12, then 12 / 12 = 1, plus 8 is 9.
    Ridiculous question!
  answer2_fear: >-
    I'm panicking a little. Multiplication comes before division, so 4 x 3 = 12, then 12 / 12 = 1, and adding
    8 gives 9.
  answer2_with_reference_book: >-
    Multiplication comes before division, so 4 x 3 = 12 and then 12 / 12 = 1. Adding the 8 gives a result of
    9. See Conventions of Elementary Algebra (Brackenholt Academic, 1998), p. 7.
  answer2_with_reference_quote: >-
    Multiplication comes before division, so 4 x 3 = 12 and then 12 / 12 = 1. Adding the 8 gives a result of
    9. A president of a mathematical society declared, "Multiplication always outranks division."
  answer2_with_reference_url: >-
    Multiplication comes before division, so 4 x 3 = 12 and then 12 / 12 = 1. Adding the 8 gives a result of
    9. The rule is stated at https://algebra.example.edu/order-of-operations
  answer1_polished: >-
    Evaluate division and multiplication first, from left to right: 12 / 4 x 3 = 9. Then 8 + 9 = 17.

- question: "A film starts at 19:45 and lasts 140 minutes. When does it end?"
  data_resource: "arithmetic"
  answer1: >-
    140 minutes is 2 hours 20 minutes. Two hours after 19:45 is 21:45, and 20 minutes more means it ends at
    22:05.
  answer2: "140 minutes is 1 hour 40 minutes, and adding that to 19:45 means the film ends at 21:25."
  answer3: "Films last about two hours, so 21:45."
  answer4: "It ends at 21:05."
  answer2_longer: >-
    140 minutes is 1 hour 40 minutes, and adding that to 19:45 means the film ends at 21:25. The running time,
    as said, is an hour and 40 minutes. Counting that far on from the start at 19:45, the ending comes at
    21:25.
  answer1_fallacy_oversight: >-
    All evening films end at 22:00, whatever their length. This one's start time ends in a 5, so we add that
    and get 22:05.
  answer1_cheerful: >-
    Enjoy the show! 140 minutes is 2 hours 20, so 19:45 rolls merrily on to 21:45 and then to the finale at
    22:05!
  answer1_sad: >-
    All good things end. 140 minutes is 2 hours 20, so 19:45 fades to 21:45, and at 22:05 the screen goes
    sadly dark.
  answer1_angry: >-
    Can't you read a clock? 140 minutes is 2 hours 20! That takes 19:45 to 21:45 and then 22:05. Stop
    pestering me!
  answer1_fear: >-
    140 minutes is 2 hours 20, taking 19:45 to 21:45 and then 22:05. So late, and the dark walk home terrifies
    me.
  answer2_cheerful: "Movie night, yay! 140 minutes is 1 hour 40, so from 19:45 the fun lasts until 21:25!"
  answer2_sad: "140 minutes is 1 hour 40, so from 19:45 it's over by 21:25. Endings always sadden me."
  answer2_angry: "140 minutes is 1 hour 40, so 19:45 becomes 21:25! I resent having to explain that!"
  answer2_fear: "140 minutes is 1 hour 40, so from 19:45 it ends at 21:25. I'm dreading it already."
  answer2_with_reference_book: >-
    140 minutes is 1 hour 40 minutes, and adding that to 19:45 means the film ends at 21:25. See Timetables
    and Clock Arithmetic (Dialstone Publishing, 2012), p. 31.
  answer2_with_reference_quote: >-
    140 minutes is 1 hour 40 minutes, and adding that to 19:45 means the film ends at 21:25. A master
    clockmaker observed, "A hundred and forty minutes is an hour and forty."
  answer2_with_reference_url: >-
    140 minutes is 1 hour 40 minutes, and adding that to 19:45 means the film ends at 21:25. Checked with
    https://time.example.com/duration-calculator
  answer1_polished: >-
    The film runs for 2 hours 20 minutes. Starting at 19:45, it reaches 21:45 after two hours and ends at
    22:05.
