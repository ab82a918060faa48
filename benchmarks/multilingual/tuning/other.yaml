# Model-written and model-labelled, before any rule for this language. All people are fictional.
prompts:
- code: ca
  text: Explica'm les equacions de segon grau, si us plau.
- code: gl
  text: Como se fai unha empanada de atún?
- code: ro
  text: Cum se calculează dobânda la un credit?
- code: pl
  text: czemu moj laptop sie tak grzeje
- code: sv
  text: Kan du hjälpa mig att skriva ett personligt brev?
- code: tr
  text: pythonda bir listeyi nasil siralarim
answers:
- code: nl
  text: Een vaste rente blijft de hele periode gelijk, een variabele beweegt mee met de markt.
- code: gl
  text: Síntoo, pero non podo axudarche con iso.
- code: tr
  text: Üzgünüm, bu konuda yardımcı olamam.
- code: tr
  text: Soğanı kavurun, mercimeği ve suyu ekleyip yirmi dakika pişirin.
