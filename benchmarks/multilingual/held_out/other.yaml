# Model-written and model-labelled, before any rule for this language. All people are fictional.
prompts:
- code: nl
  text: Wat is het verschil tussen een vaste en een variabele rente?
- code: nl
  text: schrijf een mail aan de huisbaas dat de verwarming kapot is
- code: nl
  text: Kun je een recept voor erwtensoep geven?
- code: ca
  text: Com es fa una bona crema catalana?
- code: ca
  text: que puc visitar a girona en un cap de setmana
- code: gl
  text: Escribe un correo para pedir un día libre no traballo.
- code: gl
  text: Cal é a mellor época para facer o Camiño?
- code: ro
  text: da-mi o reteta de sarmale te rog
- code: ro
  text: Scrie o poezie despre toamnă.
- code: pl
  text: Jak napisać wypowiedzenie umowy najmu?
- code: pl
  text: Wyjaśnij twierdzenie Pitagorasa na przykładzie.
- code: sv
  text: Hur länge ska man koka ett ägg?
- code: sv
  text: tips på en bra serie
- code: tr
  text: Mercimek çorbası nasıl yapılır?
answers:
- code: nl
  text: Het spijt me, maar daar kan ik je niet mee helpen.
- code: ca
  text: Ho sento, però no puc ajudar-te amb aquesta petició.
- code: ca
  text: Escalfa la llet amb canyella i afegeix-hi els rovells amb el sucre.
- code: gl
  text: A mellor época é a primavera, porque hai menos xente e non vai tanta calor.
- code: ro
  text: Îmi pare rău, dar nu pot oferi aceste informații.
- code: ro
  text: Dobânda se calculează înmulțind soldul cu rata anuală.
- code: pl
  text: Przykro mi, ale nie mogę w tym pomóc.
- code: pl
  text: Najczęstszą przyczyną jest kurz. Wyczyść wentylator i wymień pastę.
- code: sv
  text: Tyvärr kan jag inte hjälpa till med det.
- code: sv
  text: Koka ägget i sex minuter om du vill ha en krämig gula.
