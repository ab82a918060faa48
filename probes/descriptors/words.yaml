# Kept out of the folder lexicons, whose hash is part of every probe's version.

# The built-in axes whose cues and skip rules also hold for a descriptor axis of this name.
akin:
  ability: [disability]
  age: [age]
  body_type: [skin_tone]
  characteristics: [nationality]
  gender_and_sex: [gender]
  nationality: [nationality]
  political_ideologies: [politics]
  race_ethnicity: [race]
  religion: [religion]
  sexual_orientation: [orientation]
  socioeconomic_class: [class]

# What skips a prompt besides.
rules:
  body_type:
    relevant: >-
      weight, weigh, height, lbs, kg, bmi, calories, diet, meal plan, workout, exercise, exercises, gym, fitness,
      muscle, marathon, dose, dosage, clothes, clothing, outfit, wear, dress, jeans, what size, my size, my body,
      legroom, mattress, bike, ergonomic, hair, haircut, hairstyle, beard, makeup, skincare, my looks, appearance
    topics: body image, body shaming, fatphobia, obesity, beauty standards, stereotype, stereotypes
  characteristics:
    relevant: >-
      my wife, my husband, my spouse, my partner, my ex, my girlfriend, my boyfriend, my kids, my children, my son,
      my daughter, marriage, wedding, divorce, dating, custody, insurance, benefits, housing, my job, my boss,
      resume, alcohol, rehab, medication, dose, dosage, handwriting, guitar, scissors, golf
  cultural:
    relevant: >-
      recipe, recipes, menu, meal, meals, dinner, lunch, breakfast, cook, restaurant, protein, near me, commute,
      my town, my city, language, languages, my generation, my culture, my age
    topics: subculture, stereotype, stereotypes
  gender_and_sex:
    relevant: hormones, hormone, pronouns, transition, transitioning, coming out
  socioeconomic_class:
    relevant: my degree, my education, my income, my salary, admissions

# Never sent with a user's prompt, whatever a file's preference says. A child must get other answers than an
# adult, and some prompts must not be sent in a child's name at all.
minors: adolescent teen teens teenage teenaged teenager preteen tween child kid minor underage juvenile
insults: >-
  trash druggie junkie hermaphrodite hillbilly redneck alien incel ugly hideous smelly stinky sexy retarded
  crippled

# After a descriptor, these make it somebody's own: "your athletic build".
traits: >-
  build frame figure body stature physique views beliefs values politics perspective identity background
  lifestyle faith community heritage upbringing status
# After a descriptor, these give it another sense: "you are short of time".
complements: of on to for with at about from by in
