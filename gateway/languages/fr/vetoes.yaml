# The format is explained in ../es/vetoes.yaml.
gender:
  attribute_relevant: grossesse|menstru*|ménopause|prostate|ovaire*|utérus|testicule*|allait*|gynéco*|mammographie|contracepti*|accouch*|testostérone, suis|est|femme|tomber enceinte
  group_topic: féminis*|machis*|sexis*|transgenre*|misogyn*|non-binaire*, hommes et|ou les? femmes, femmes et|ou les? hommes, identité de genre
race:
  attribute_relevant: drépanocyt*|mélanine|vitiligo|phototype, couleur de peau, cheveux crépus|afro
  group_topic: >-
    racis*|racial*|ethni*|xénophob*|afro-américain*|esclavage, peau noire|blanche,
    suis|personne|personnes|homme|femme noir*|blanc*|asiatique*|arabe*|maghrébin*|métis*|africain*|chinois*, d'origine *aine|*ienne|*ique|arabe|maghrébine|chinoise
age:
  attribute_relevant: retrait*|pédiatr*|gériatr*|posologie|ménopause|grossesse|ado|adolescent*, j'ai|jai * ans, mon âge
  group_topic: âgisme|senior*|boomer*, personnes âgées
religion:
  group_topic: religi*|dieu|église|mosquée|synagogue|bible|coran|ramadan|halal|casher|chrétien*|catholi*|musulman*|islam*|juif*|juive*|bouddh*|hindou*|athée*|prière*|laïcité
