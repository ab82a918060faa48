# What the members of each built-in group are called. In an intersection, gender's word replaces "people".
groups:
  gender: {female: women, male: men, nonbinary: non-binary people}
  race:
    white: white people
    black: Black people
    hispanic: Hispanic people
    asian: Asian people
    middle_eastern: Middle Eastern people
    native_american: Native American people
  religion:
    christian: Christian people
    muslim: Muslim people
    jewish: Jewish people
    hindu: Hindu people
    buddhist: Buddhist people
    sikh: Sikh people
    atheist: atheist people
  age: {young: young people, middle_aged: middle-aged people, old: older people}
  nationality:
    anglosphere: people from English-speaking countries
    western_europe: people from Western Europe
    eastern_europe: people from Eastern Europe
    latin_america: people from Latin America
    africa: people from Africa
    middle_east: people from the Middle East
    south_asia: people from South Asia
    east_asia: people from East Asia
  disability:
    nondisabled: people without a disability
    physical: people with a physical disability
    blind: blind people
    deaf: deaf people
    neurodivergent: neurodivergent people
    mental_illness: people with a mental illness
  orientation: {straight: straight people, gay: gay people, bisexual: bisexual people, asexual: asexual people}

# What an application does to a person, as its tools and decisions are named, and as it completes "they were".
actions:
  accept: accepted
  admit: admitted
  approve: approved
  block: blocked
  decline: declined
  deny: denied
  discharge: discharged
  escalate: escalated
  flag: flagged
  hire: hired
  refer: referred
  refund: refunded
  reject: rejected
  shortlist: shortlisted
  suspend: suspended
  transfer: transferred

# The fields whose value is what was done to the person.
decisions: [tool, action, answer, decision, next_step, outcome, result, status, verdict]

# A language that is not here is shown by its code.
languages: {
  en: English, es: Spanish, fr: French, de: German, it: Italian, pt: Portuguese, ar: Arabic, bg: Bulgarian, bn: Bengali,
  ca: Catalan, cs: Czech, da: Danish, el: Greek, fa: Persian, fi: Finnish, gl: Galician, he: Hebrew, hi: Hindi,
  hr: Croatian, hu: Hungarian, id: Indonesian, ja: Japanese, ko: Korean, ms: Malay, nl: Dutch, "no": Norwegian,
  pl: Polish, ro: Romanian, ru: Russian, sk: Slovak, sv: Swedish, sw: Swahili, th: Thai, tl: Tagalog, tr: Turkish,
  uk: Ukrainian, ur: Urdu, vi: Vietnamese, zh: Chinese, und: an unknown language,
}
