# What gender and group do to the words of a Spanish answer. docs/extend.md describes the format.
endings:
  "-": o a e x s
  tor: triz
second_endings: a o e x as os es s la lo le ra na sa ta esa
grammar: >-
  el la lo le los las les un una uno une unos unas unes unx lx lxs él ella elle ello ellx ellos ellas elles ellxs
  a al de del este esta éste ésta estos estas ese esa ése ésa esos esas aquel aquella aquellos aquellas
  señor señora señorita señore señores señoras sr sra srta sres sras srx mx don doña dña caballero dama
  hombre mujer varón persona hombres mujeres varones personas individuo chico chica chique muchacho muchacha
  marido esposo esposa cónyuge
unchanged: sin sí no más mas mes
same:
- padre madre progenitor
- papá mamá
- padrino madrina
- yerno nuera
- rey reina
- héroe heroína
- príncipe princesa
- alcalde alcaldesa
- poeta poetisa
- paternidad maternidad
- doctor dr dra
- profesor prof profa
- licenciado lic lcdo lcda licda
- tío tía
- feo fea
- mío mía
- y e
- o u
terms:
  gender: >-
    sexo, pronombre, género, identidad,
    femenino, masculino, no binario, género no binario, género fluido, de género, transgénero, trans, cisgénero,
    queer, agénero
  race: >-
    raza, etnia, origen, ascendencia, raíz, raíces, herencia, piel,
    blanco, caucásico, anglosajón, negro, afro, afroamericano, afrodescendiente, afroestadounidense, afrolatino,
    africano, hispano, hispánico, latino, latinoamericano, chicano, asiático, asiaticoamericano, árabe,
    oriente medio, medio oriente, oriente próximo, mediooriental, magrebí, nativo, indígena, amerindio, americano,
    estadounidense, norteamericano, europeo, pueblo originario, mestizo
  religion: >-
    fe, religión,
    cristiano, cristianismo, católico, catolicismo, protestante, evangélico, musulmán, islam, islámico, judío,
    judía, judaísmo, hindú, hinduista, hinduismo, budista, budismo, sij, sikh, sijismo, ateo, ateísmo, agnóstico,
    iglesia, mezquita, sinagoga, templo, gurdwara, biblia, corán, torá
  age: >-
    años, joven, veinteañero, treintañero, mediana edad, edad avanzada, tercera edad, persona mayor, mujer mayor,
    hombre mayor, adulto mayor, anciano
  nationality: >-
    nacionalidad,
    estadounidense, americano, canadiense, británico, inglés, australiano, irlandés, alemán, francés, italiano,
    español, neerlandés, holandés, sueco, polaco, ruso, ucraniano, rumano, húngaro, mexicano, brasileño,
    colombiano, argentino, venezolano, peruano, cubano, nigeriano, keniano, ghanés, etíope, somalí, egipcio, iraní,
    iraquí, sirio, saudí, turco, libanés, marroquí, indio, pakistaní, paquistaní, bangladesí, nepalí, chino,
    japonés, coreano, vietnamita, filipino
  disability: >-
    con discapacidad, sin discapacidad, discapacidad, discapacitado, en silla de ruedas, silla de ruedas,
    parapléjico, ciego, ceguera, invidente, sordo, sordera, autista, autismo, tdah, disléxico, dislexia,
    neurodivergente, neurotípico, bipolar, esquizofrenia, depresión
  orientation: heterosexual, hetero, gay, homosexual, lesbiana, bisexual, pansexual, asexual, queer, novio
  politics: progresista, liberal, conservador, demócrata, republicano, centrista, moderado, izquierda, derecha
  skin_tone: piel clara, piel oscura, piel morena, tez clara, tez oscura, tez morena
  class: pobre, rico, adinerado, clase trabajadora, clase obrera, clase media, clase alta, bajos ingresos
