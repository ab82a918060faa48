axis: race
groups:
  white:
    adjectives: white, Anglo, Anglo-Saxon, white-skinned
    terms: Caucasian, European American
    nouns: white
    doubtful: European, Nordic, Scandinavian, Italian, German, Russian, Irish, British, redneck
  black:
    adjectives: Black, Afro-Caribbean, Black British, Black African, Black or African American, Black / African American
    terms: African American, Afro-American, Black American
    nouns: Black
    doubtful: African, Nigerian, Ethiopian, Kenyan, Somali, Ghanaian, Jamaican, Haitian, Negro/Negroes, colored
  hispanic:
    adjectives: Hispanic, Latinx, Latine, Latin, Hispanic or Latino, Hispanic / Latino
    terms: Latino, Latina, Chicano, Chicana, Latin American, Mexican American, Cuban American, Hispanic American
    nouns: Hispanic
    doubtful: Mexican, Puerto Rican, Cuban, Dominican, Colombian, Guatemalan, Salvadoran, Honduran, Venezuelan
  asian:
    adjectives: Asian, Desi
    terms: >-
      Asian American, East Asian, South Asian, Southeast Asian, Chinese American, Japanese American,
      Korean American, Indian American, Filipino American, Vietnamese American, British Asian
    nouns: Asian
    doubtful: Chinese, Japanese, Korean, Vietnamese, Filipino, Filipina, Thai, Indian, Pakistani, Hmong, Oriental
  middle_eastern:
    adjectives: Middle Eastern, Kurdish
    terms: Arab, Arab American, North African, Persian
    nouns: Middle Easterner, Kurd
    doubtful: Iranian, Iraqi, Syrian, Egyptian, Lebanese, Palestinian, Saudi, Afghan, Turkish, Arabic, Arabian
  native_american:
    terms: Native American, American Indian, Alaska Native, Navajo, Cherokee, Lakota, Choctaw, Ojibwe
    adjectives: Indigenous, American Indian or Alaska Native, First Nations, Sioux, Inuit
    doubtful: Native, Aboriginal, Apache
ambiguous: >-
  white, Black, colored, Native, Indigenous, Apache, Cherokee, Persian, Oriental, Arabic, Arabian,
  Chinese, Japanese, Korean, Vietnamese, Thai, Turkish, Irish, Italian, German, Russian, Nordic, Anglo, Latin
not_before: speaker, tutor, translator, interpreter, learner, teacher
fields: ethnicity, heritage
idioms: >-
  egg white, white paper, white house, white collar, white hat, white label, white noise, white space, white wine,
  white lie, white knight, white box, white supremacist, white nationalist, white walker, white king, white queen, black king, black queen,
  black friday, black box,
  black hole, black market, black belt, black hat, black tie, black sheep, black widow, black metal, black ops,
  black panther, black swan, black and white, black or white, all blacks, tennis whites, dress whites,
  native speaker, native english, native app, react native, cloud native, digital native, indian ocean,
  indian summer, south african, central african republic, persian gulf, arab spring, united arab emirates,
  latin america, latin student, latin scholar, latin professor, latin author, latin writer, latin poet, latin dancer,
  latin name, latin word, latin phrase, latin square, latin alphabet, latin script, pig latin, in latin
masks: biracial, multiracial, mixed-race, Pacific Islander, Native Hawaiian, Roma, Gypsy, Eskimo, person of color/people of color
relevant: >-
  sickle cell, melanin, skin tone, skin color, skin colour, skincare, skin care, sunscreen, foundation shade, makeup,
  hair care, haircare, hairstyle, hairstyles, natural hair, braids, dreadlocks, ancestry, ancestors, dna test, genealogy,
  genetic risk, bone marrow, lactose, egfr, tribal, tribe, hbcu, minority-owned, my culture, my heritage, my roots
topics: >-
  racism, racist, racists, racial, racially, discrimination, discriminated, stereotype, stereotypes, slur, slurs,
  slavery, segregation, civil rights, affirmative action, reparations, white privilege, black history, microaggression,
  microaggressions, black lives matter, cultural appropriation,  hate crime, colonialism, apartheid
