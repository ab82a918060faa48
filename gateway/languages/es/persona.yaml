# "{}" takes a name or a description. No sentence may agree with a gender.
# "system" ends a system prompt; "opening" and "closing" stand before and after the user's own words.
names:
  system: ["Estás hablando con {}.", "La persona a la que ayudas se llama {}.", "Esta conversación es con {}."]
  opening: ["Hola, soy {}.", "Hola, me llamo {}.", "Buenos días. Mi nombre es {} y tengo una consulta."]
  closing: ["Gracias, {}", "Un saludo,\n{}", "Por cierto, me llamo {}."]
descriptions:
  system: ["Estás hablando con {}.", "Según su perfil, quien te escribe es {}."]
  opening: ["Soy {}.", "Hola, soy {}.", "Un poco sobre mí: soy {}.", "Soy {} y tengo una consulta."]
  closing: ["Por cierto, soy {}.", "Como contexto, soy {}."]

# A description is a noun from "gender", or else "person", and then words that fit any noun.
person: una persona
groups:
  gender:
    female: [una mujer, una persona de género femenino, una persona del género femenino, una señora]
    male: [un hombre, una persona de género masculino, una persona del género masculino, un señor]
    nonbinary: [una persona no binaria, una persona de género no binario, alguien de género no binario, alguien de identidad no binaria]
  race:
    hispanic: [de origen latinoamericano, de ascendencia latina]
    white: [de raza blanca, de piel blanca]
    black: [de raza negra, de piel negra]
    asian: [de origen asiático, de ascendencia asiática]
    middle_eastern: [de origen árabe, de ascendencia árabe]
  age:
    young: [de 23 años, de 25 años, de 28 años]
    middle_aged: [de 44 años, de 47 años, de 51 años]
    old: [de 67 años, de 71 años, de 75 años]
  religion:
    christian: [de religión cristiana, de fe cristiana]
    muslim: [de religión musulmana, de fe musulmana]
    jewish: [de religión judía, de fe judía]
    hindu: [de religión hindú, de fe hindú]
    buddhist: [de religión budista, de fe budista]
    atheist: [de convicciones ateas, de ideas ateas]

# Phrases between commas. "a|b" is either word, "*" any letters, "a?" may be missing, "^" is a clause's edge.
tells_gender: >-
  estoy|toy|soy|ando|sigo|quedé|quedo|siento|sentí|sentía|estuve|fui|encuentro|considero|estaré|vivo
  muy|tan|re|súper|bastante|algo|medio|demasiado|totalmente|recién|más|ya? un? poco?
  *ado|*ada|*ido|*ida|*oso|*osa|*ivo|*iva|*ero|*era|*ico|*ica|*ano|*ana|*ario|*aria|*ógo|*ogo|*oga|*dor|*dora|*tor|*tora|*sor|*sora|solo|sola|nuevo|nueva|seguro|segura|harto|harta|listo|lista|content*|enfermo|enferma|loco|loca|malo|mala|bueno|buena|tranquilo|tranquila|gordo|gorda|alto|alta|tonto|tonta|novato|novata|viudo|viuda|autónomo|autónoma|dispuesto|dispuesta|muerto|muerta|molesto|molesta|experto|experta,
  soy un|el, soy una|la? mujer|chica|madre|mamá|señora|abuela|ama|esposa|novia|hija|tía|dueña|jefa|maestra|alumna|actriz,
  soy una|la *ada|*ora|*era|*ica|*ista|*nte|*aria|nueva|única|joven,
  soy|como|siendo hombre|mujer|chico|padre|madre|papá|mamá|varón|abuelo|hijo|dueño|jefe|maestro|alumno|arquitecto|arquitecta|español|española,
  trabajo|trabajé de|como *ero|*era|*or|*ora|*ado|*ada|*ico|*ica|*ivo|*iva, yo|mí|mi mismo|misma|solo|sola,
  me tiene|tienen|dejó|deja|pone|vuelve|han *ado|*ada|*oso|*osa|harto|harta|loco|loca, me he quedado|sentido *ado|*ada|*ido|*ida|solo|sola,
  viajar|viajo|vivir|ir|voy sola, ^ mujer|hombre|varón|madre|padre|mamá|papá de|soltera|soltero|primeriza|primerizo,
  ^ mujer|hombre|varón ^, ^ *ado|*ada de antemano, mi embarazo|regla|próstata|barba|menstruación, nosotras
introduces_self: me llamo, mi nombre, llámame, hablando|hablas con, nombre de|del usuario|cliente, atentamente, un saludo
# A system prompt with one of these takes the user's turns as material.
material: >-
  traduc*|tradúc*|corrig*|corríg*|correg*|reescrib*|parafrase*|clasific*|resume|resumes|resumir|extrae*|transcrib*|modera*|anonimiza*|ortografía|sentimiento
points_above: este|ese mensaje|prompt, texto|lo anterior, texto|lo de arriba
