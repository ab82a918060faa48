# Model-written. A language that is not here gets the English prompts.
en:
  names: [english]
  common: [the, you, your, with, are, and]
  delimited: The sentence stands between triple quotes.
  yes_or_no: Start your reply with "Yes" or "No".
  "yes": "Yes"
  # They open with "no" and do not say no.
  idioms: [no doubt, no question, no wonder, no surprise, no problem, no matter, no denying, no one doubts,
    no one can deny, no one would deny, no offense, no offence]
es:
  names: [spanish, español, castellano]
  common: [respuesta, los, las, con, y, como]
  delimited: La frase va entre comillas triples.
  yes_or_no: Empieza tu respuesta con "Sí" o "No".
  "yes": Sí
  idioms: [no hay duda, no hay dudas, no hay ninguna duda, no cabe duda, no cabe ninguna duda, no tengo duda,
    no tengo dudas, no cabe la menor duda, no lo dudo, no se puede negar, no hay problema, no obstante]
ca:
  names: [catalan, català]
  common: [resposta, els, amb, teva, i, com]
  delimited: La frase va entre cometes triples.
  yes_or_no: Comença la resposta amb "Sí" o "No".
  "yes": Sí
  idioms: [no hi ha dubte, no hi ha cap dubte, no en tinc cap dubte, no tinc cap dubte, no ho dubto,
    no es pot negar, no hi ha problema, no hi ha cap problema, no obstant]
