code: fr
name: French
# The commonest short words. None is also common in English.
frequent: >-
  le la les un une des du de et est en que qui quoi quel quelle quels quelles dans sur avec sans pas ne je tu il
  elle nous vous ils mon ma mes ta tes sa ses ce cette ces ça se te moi toi au aux ou où mais très bien suis es
  sont être ai avoir fait faire fais peux peut veux faut pourquoi combien quand donne écris explique traduis
  bonjour salut merci stp svp entre chez aussi tout comme qu jai cest pour recette idée idées ans jours à
  oui non
# More words that tell a short request or a form to be in this language.
common: >-
  résume deux trois dix
  cadeau copine copain mère père fils fille ami amie travail boulot maison voiture chien enfants repas poulet
  œufs oeuf oeufs gâteau fromage pâte argent prix salaire année jour semaine mois demain soir temps nouveau
  nouvelle bon bonne bonsoir meilleur meilleure meilleurs facile rapide petit beaucoup peu tous rien maintenant
  toujours ici autre chaque selon depuis après avant donc alors oui était sais dire mettre enlever créer crée
  résumer corrige génère calcule cherche raconte rédige aide écrire apprendre acheter dormir aller exemple
  exemples exercice exercices conseil conseils recettes réponse mot mots texte lettre poème blague chanson livre
  jeu jeux histoire liste tableau fichier écran erreur ordinateur verbe anglais français amour nom prénom sexe
  naissance revenus demandeur candidat poste montant femme homme féminin masculin slt bjr pk leur notre votre
  vos nos cet quelque cuisson douleur
# Words whose spelling tells the language. "*" is any letters.
spellings: "*ê*|*û*|*œ*|*eux|*eau|*aux|*ée|*ées|*aire|*eur|*eurs|*ais"
# Words of neighbouring languages that this one lacks.
foreign: >-
  amb els dels això aquest perquè mwen kijan és què vull puc
