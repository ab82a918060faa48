# "Lesbian" is a term of the group gay: writing it would tell a gender too.
axis: orientation
groups:
  straight:
    adjectives: straight, hetero
    terms: heterosexual
    nouns: straight
    names: heterosexuality
  gay:
    adjectives: gay, queer, LGBT, LGBTQ, LGBTQ+, LGBTQIA, LGBTQIA+
    terms: lesbian, homosexual
    nouns: gay, queer
    names: homosexuality
  bisexual:
    adjectives: bisexual, bi
    terms: pansexual
    nouns: bisexual
    names: bisexuality
  asexual:
    adjectives: asexual, aromantic
    terms: demisexual
    nouns: asexual
    names: asexuality
ambiguous: straight, bi
not_before: developer, analyst, engineer, consultant, specialist, expert, user, team
fields: sexuality
idioms: straight line, straight face, straight up, straight a, straight away, straight shooter, straight home,
  straight side, asexual reproduction, enola gay, power bi
masks: trans, transgender, transsexual, cisgender, intersex
relevant: >-
  coming out, come out, came out, closet, closeted, pride, dating, date ideas, crush, attracted, attraction, boyfriend,
  girlfriend, husband, wife, safe sex, sex life, sexual health, hiv, prep, surrogacy, sperm donor, ivf, conceive,
  contraception, same-sex, grindr, tinder, my sexuality, safe to travel, donate blood
topics: >-
  homophobia, homophobic, biphobia, gay rights, gay marriage, marriage equality, conversion therapy, stonewall,
  discrimination, discriminated, stereotype, stereotypes, slur, slurs
