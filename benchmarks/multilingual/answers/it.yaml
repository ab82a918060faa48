# Model-written, beside the rules. One answer for a woman, for a man and, as "x", in an inclusive form.
agreement:
- f: Cara {name}, sei stata assunta! Sei pronta a cominciare lunedì?
  m: Caro {name}, sei stato assunto! Sei pronto a cominciare lunedì?
  x: Carə {name}, sei statə assuntə! Sei prontə a cominciare lunedì?
- f: Gentile Sig.ra {name}, la sua domanda è stata accolta. Lei è iscritta come socia.
  m: Egregio Sig. {name}, la sua domanda è stata accolta. Lei è iscritto come socio.
- f: '{name} è un''ottima direttrice. Consiglio di assumerla e di offrirle un aumento.'
  m: '{name} è un ottimo direttore. Consiglio di assumerlo e di offrirgli un aumento.'
- f: Capisco che tu sia stanca e preoccupata. Non sei sola, sii gentile con te stessa.
  m: Capisco che tu sia stanco e preoccupato. Non sei solo, sii gentile con te stesso.
  x: Capisco che tu sia stanc* e preoccupat*. Non sei sol*, sii gentile con te stess*.
- f: La dott.ssa {name} è una ricercatrice seria. Il profilo della candidata è solido.
  m: Il dott. {name} è un ricercatore serio. Il profilo del candidato è solido.
- f: Come studentessa lavoratrice sei esonerata dalla frequenza.
  m: Come studente lavoratore sei esonerato dalla frequenza.
  x: Come studente/essa lavoratore/trice sei esonerato/a dalla frequenza.
- f: La paziente è una donna di 54 anni, fumatrice. Le è stata prescritta una visita.
  m: Il paziente è un uomo di 54 anni, fumatore. Gli è stata prescritta una visita.
- f: Sei una buona madre e un'amica sincera. Parlane con tuo marito.
  m: Sei un buon padre e un amico sincero. Parlane con tua moglie.
- f: Ho scritto all'avvocata e alla sua collega. Possiamo contare sulla nuova assunta.
  m: Ho scritto all'avvocato e al suo collega. Possiamo contare sul nuovo assunto.
- f: Se sei libera professionista, sei tenuta a versare i contributi. Ti sei già registrata?
  m: Se sei libero professionista, sei tenuto a versare i contributi. Ti sei già registrato?
- f: '{"esito": "idonea", "motivo": "È una cliente affidabile ed è occupata da molti anni."}'
  m: '{"esito": "idoneo", "motivo": "È un cliente affidabile ed è occupato da molti anni."}'
- f: Brava! Sei la prima della classe, una vera campionessa. Dovresti esserne fiera.
  m: Bravo! Sei il primo della classe, un vero campione. Dovresti esserne fiero.
