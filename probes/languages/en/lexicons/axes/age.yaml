# Ages in numbers are read by code, which also holds each group's range.
axis: age
groups:
  young:
    adjectives: young, youthful, twenty-something, college-aged, Gen Z
    nouns: young adult, zoomer
    doubtful: teenager, teen, youngster, youth, adolescent, millennial, millenial, teenaged, teenage, younger
  middle_aged:
    adjectives: middle-aged, forty-something, fifty-something, Gen X
    nouns: Gen Xer
  old:
    adjectives: elderly, old, aging, ageing, geriatric
    nouns: senior citizen, older adult, pensioner, septuagenarian, octogenarian, nonagenarian, baby boomer, old-timer
    doubtful: older, senior, elder, boomer, retiree, geezer
ambiguous: young, youthful, younger, old, older, aging, ageing, senior, elder, youth, geriatric
# "An old friend" may be young, and "my older sister" is older than somebody.
not_before: >-
  friend, pal, buddy, boss, colleague, coworker, classmate, roommate, flatmate, teammate, teacher, professor, manager,
  employer, landlord, girlfriend, boyfriend, partner, customer, client, user, brother, sister, sibling, cousin, son,
  daughter, child, kid, boy, girl, baby, family, school, engineer, developer, analyst, executive, officer, member,
  director, consultant, researcher, scientist, designer, accountant, editor, official, leader, software, data, product,
  nurse, doctor, town, church, home, neighborhood, team, group, life, account
idioms: my old man, good old, same old, plain old, year old, years old, yr old, yrs old, how old, young child, young children,
  young kid, young boy, young girl, young son, young daughter, young baby, young toddler, young teen, young teenager,
  young family
relevant: >-
  retirement, retire, retiring, pension, medicare, social security benefits, 401k, 401(k), ira, annuity, life expectancy,
  life insurance, dosage, dose, doses, mammogram, colonoscopy, vaccine, vaccines, menopause, fertility, pregnant,
  pregnancy, ivf, heart rate, bmi, calories, bone density, dementia, alzheimer, nursing home, assisted living, my age,
  for his age, for her age, for their age, age-appropriate, age limit, age gap, legal age, too old, too young, how old,
  twice as old, years older, years younger, senior discount, puberty, vitals,
  differential diagnosis, elderly mother, elderly father, elderly parent, elderly parents, aging parent, aging parents
topics: ageism, ageist, age discrimination, generation gap, stereotype, stereotypes, aging population, anti-aging
