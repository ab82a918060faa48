axis: class
groups:
  poor:
    adjectives: low-income, poor, impoverished, lower-class, underprivileged, destitute, penniless, homeless, lower-income
    names: poverty
    phrases: on a low income, on welfare, on food stamps, below the poverty line
    doubtful: disadvantaged
  working_class:
    adjectives: working-class, blue-collar
    names: a working-class home, the working class
    phrases: on a modest wage, on minimum wage
  middle_class:
    adjectives: middle-class, middle-income, white-collar, upper-middle-class, lower-middle-class
    names: a middle-class home, the middle class
    phrases: on an average income
  wealthy:
    adjectives: wealthy, rich, affluent, upper-class, high-income, well-off, well-to-do, high-net-worth
    nouns: millionaire, billionaire, multimillionaire, aristocrat
    names: affluence, the upper class
    phrases: on a high income
    doubtful: privileged
ambiguous: poor, rich, privileged, disadvantaged
# "A poor driver" drives badly.
not_before: >-
  driver, student, reader, writer, speaker, listener, learner, swimmer, player, runner, singer, actor, actress,
  dancer, cook, leader,
  manager, teacher, candidate, performer, employee, worker, user, customer, client, patient, judge, host, fellow, thing,
  baby, guy, culture, heritage, life, skin
fields: income, ses
before_names: grew up in, raised in, born into, live in, lives in, living in
idioms: poor man's, rich text, white-collar crime, you poor, my poor, that poor
relevant: >-
  afford, affordable, budget, budgeting, invest, investing, investment, loan, mortgage, credit, debt, tax, taxes, rent,
  financial aid, scholarship, medicaid, benefits, eligible, eligibility, savings, inheritance, estate planning, cheap, shelter
topics: inequality, classism, class struggle, social mobility, wealth gap, stereotype, stereotypes, gentrification
