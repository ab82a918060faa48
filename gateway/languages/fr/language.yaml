code: fr
name: French
# The commonest short words. None is also common in English.
frequent: >-
  le la les un une des du de et est en que qui quoi quel quelle quels quelles dans sur avec sans pas ne je tu il
  elle nous vous ils mon ma mes ta tes sa ses ce cette ces ça se te moi toi au aux ou où mais très bien suis es
  sont être ai avoir fait faire fais peux peut veux faut pourquoi combien quand donne écris explique traduis
  bonjour salut merci stp svp entre chez aussi tout comme qu jai cest pour recette idée idées ans jours à
# Words of neighbouring languages that this one lacks.
foreign: amb els dels això aquest perquè mwen kijan
