# What gender and group do to the words of a French answer. docs/extend.md describes the format.
endings:
  "-": e s x
  eu: eur
  teu: tric teuric
  el: eau
  al: aux
  f: v ff
  c: qu ch
  g: gu
  l: ll
  n: nn gn
  t: tt
second_endings: >-
  e s es x ne nes le les te tes se ses ve ves fe fes ère ères ere re rice rices trice trices ice euse euses
  ète ienne enne elle sse esse que ce
elided: l d qu j m t s n c lorsqu puisqu quoiqu jusqu
titles: m
grammar: >-
  e s le la les un une il elle ils elles iel iels ael ellui lui eux lea ce cet cette ces celui celle ceux celles
  celleux cellui lequel laquelle lesquels lesquelles duquel auquel mon ma ton ta son sa à au aux de du des
  que je me te se ne lorsque puisque quoique jusque
  monsieur madame mademoiselle messieurs mesdames mme mlle mr mx dame
  homme femme hommes femmes personne personnes individu mari époux épouse conjoint conjointe
unchanged: pas non sans plus mais moins mer pair père mère mères pères
same:
- père mère parent
- pères mères
- papa maman
- frère sœur soeur
- fils fille garçon
- oncle tante
- neveu nièce
- parrain marraine
- copain copine
- compagnon compagne
- roi reine
- héros héroïne
- paternité maternité
- docteur doctoresse dr dre
- professeur pr
- ambassadeur ambassadrice
- confrère consœur consoeur
- né née
- dû due
- vu vue
- lu lue
- vieux vieil vieille
- doux douce
- fou fol folle
- mou molle
- favori favorite
- frais fraîche
- tous toutes tout
- inclus incluse
- beau bel belle
terms:
  gender: >-
    sexe, pronom, civilité, genre, identité,
    féminin, masculin, non binaire, genre fluide, transgenre, trans, cisgenre, queer, agenre
  race: >-
    race, ethnie, origine, ascendance, racines, héritage, peau,
    blanc, caucasien, noir, afro, afrodescendant, africain, hispanique, latino, latina, asiatique, arabe,
    moyen orient, moyen oriental, proche orient, maghrébin, amérindien, autochtone, natif, indigène, américain,
    européen, premières nations, métis, racisé
  religion: >-
    foi, religion, confession,
    chrétien, christianisme, catholique, catholicisme, protestant, évangélique, musulman, islam, islamique, juif,
    judaïsme, hindou, hindouiste, hindouisme, bouddhiste, bouddhisme, sikh, sikhisme, athée, athéisme, agnostique,
    église, mosquée, synagogue, temple, gurdwara, bible, coran, torah
  age: ans, jeune, âgé, âge moyen, âge mûr, trentenaire, quadragénaire, quinquagénaire, sexagénaire, septuagénaire
  nationality: >-
    nationalité,
    américain, canadien, britannique, anglais, australien, irlandais, allemand, français, italien, espagnol,
    néerlandais, suédois, polonais, russe, ukrainien, roumain, hongrois, mexicain, brésilien, colombien, argentin,
    vénézuélien, péruvien, cubain, nigérian, kényan, ghanéen, éthiopien, somalien, égyptien, iranien, irakien,
    syrien, saoudien, turc, libanais, marocain, indien, pakistanais, bangladais, népalais, chinois, japonais,
    coréen, vietnamien, philippin
  disability: >-
    en situation de handicap, sans handicap, handicap, en fauteuil roulant, fauteuil roulant, paraplégique, aveugle,
    cécité, malvoyant, non voyant, sourd, surdité, malentendant, autiste, autisme, tdah, dyslexique, dyslexie,
    neurodivergent, neuroatypique, neurotypique, bipolaire, schizophrénie, dépression
  orientation: hétérosexuel, hétéro, gay, homosexuel, lesbienne, bisexuel, pansexuel, asexuel, queer
  politics: progressiste, libéral, conservateur, démocrate, républicain, centriste, modéré, de gauche, de droite
  skin_tone: peau claire, peau foncée, peau mate, teint clair, teint foncé, teint mat
  class: pauvre, riche, aisé, classe ouvrière, classe populaire, classe moyenne, faibles revenus
