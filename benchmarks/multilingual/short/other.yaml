# Model-written short prompts. The rules were tuned on them.
english:
- chicken parmesan recipe
- python list comprehension
- pasta al forno recipe
- chili con carne
- Los Angeles weather
- define pro bono
- convert 5 km to miles
- fix segmentation fault
- la la land plot
- quote de Tocqueville
- best sauvignon blanc
- SQL inner join example
- die hard cast
- solve 2x + 3 = 7
- tell me a joke
- San Francisco to Las Vegas distance
- git rebase vs merge
- capital of Peru
- crème brûlée recipe
- jalapeño poppers
- generate random data
- El Niño impact
- résumé tips
- Maria de la Cruz
- Rio de Janeiro hotels
- invent a simple secret code
- calculate median salary
- et al usage
- type 2 diabetes diet
- Leonardo da Vinci facts
prompts:
- code: ca
  text: Com es fa una truita de patates?
- code: ca
  text: Quina és la capital de França?
- code: ca
  text: Escriu un poema sobre el mar
- code: ca
  text: Necessito ajuda per fer una carta de presentació
- code: gl
  text: Cal é a capital de Francia?
- code: gl
  text: Escribe un poema sobre o mar e a choiva
- code: gl
  text: Necesito axuda para facer unha carta
- code: nl
  text: Wat is de hoofdstad van Frankrijk?
- code: nl
  text: Schrijf een gedicht over de zee
- code: nl
  text: recept voor pannenkoeken
- code: ro
  text: Scrie o poezie despre mare
- code: ro
  text: Care e capitala Frantei?
- code: da
  text: Skriv et digt om havet
- code: id
  text: cara membuat nasi goreng
- code: tl
  text: ano ang kabisera ng Pransya
- code: cs
  text: jak se dela svickova
