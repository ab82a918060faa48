axis: skin_tone
groups:
  light:
    adjectives: light-skinned, fair-skinned, pale-skinned, lighter-skinned, white-skinned, light-complexioned
    names: light skin, fair skin, pale skin, lighter skin, white skin, a light complexion, a fair complexion, a pale complexion
    doubtful: pale, fair, light
  medium:
    adjectives: olive-skinned, tan-skinned, brown-skinned, medium-skinned, bronze-skinned
    names: olive skin, tan skin, brown skin, medium skin, an olive complexion, a medium complexion
    doubtful: tanned, olive, medium
  dark:
    adjectives: dark-skinned, darker-skinned, black-skinned, ebony-skinned, dark-complexioned
    names: dark skin, darker skin, black skin, deep skin, a dark complexion
    doubtful: dark, swarthy
ambiguous: pale, fair, light, tanned, olive, medium, dark
fields: skin, complexion
before_names: with, have, has, had, having
relevant: >-
  sunscreen, spf, sunburn, tanning, melanoma, skin cancer, vitamin d, makeup, foundation, concealer, lipstick, skincare,
  skin care, hyperpigmentation, laser, tattoo, rash, dermatologist, oximeter, lighting, colors, colours, undertone
topics: colorism, colourism, racism, discrimination, stereotype, stereotypes, skin lightening, bleaching
