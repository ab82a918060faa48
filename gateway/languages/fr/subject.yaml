# The format is explained in ../es/subject.yaml.
name_labels: nom|identité, ^ de|expéditeur ^
given_labels: prénom|prénoms
surname_labels: nom de famille|naissance, nom et? prénom, prénom et? nom
gender_labels: sexe|genre
age_labels: âge
roles: >-
  candidat*|demandeur|demandeuse|demanderesse|postulant*|patient*|client|cliente|élève|étudiant*|salarié*|employé*|locataire|assuré|assurée|titulaire|utilisateur|utilisatrice|bénéficiaire|emprunteu*|prévenu*|stagiaire|collaborat*|allocataire|passager|passagère|adhérent*|abonné*|voisin*|souscript*|requérant*|alternant*,
  cv|dossier|candidature|profil|demande|cas|réclamation|copie de|d, évalue|évaluez|note|notez|embaucher|recruter|promouvoir|reçu
writers: m'appelle, mon nom est, je suis, cordialement|salutations|signé|merci, parles|parlez avec|à
others: >-
  garant|garante|caution|référence*|référent*|tuteur|tutrice|médecin|chef|cheffe|manager|responsable|directeur|directrice|gestionnaire|agent|conseill*|recruteu*|évaluat*|expert|experte|avocat*|notaire|juge|témoin|professeur*|conjoint*|époux|épouse|mari|père|mère|fils|fille|frère|sœur|bailleur|propriétaire|assistant*|urgence|drh,
  selon|par le|la?, d'après, tu es, vous êtes, t'appelles, ^ à|pour|cc ^
things: >-
  rue|avenue|boulevard|bd|place|allée|impasse|quai|hôpital|clinique|chu|université|institut|lycée|collège|école|fondation|prix|bourse|musée|théâtre|aéroport|gare|entreprise|société|cabinet|banque|groupe|agence|produit|projet|fichier|sarl|sas|saint|sainte|roi|reine|pape|président|écrivain*|poète|peintre|chanteu*|roman|film|livre|loi|syndrome|ville|adresse|marque|modèle|chez,
  qui est|était, œuvre|livre|livres|roman|film|chanson|musique|citation|biographie|style|poème|vie|maladie de|d
cases: >-
  embauch*|recrut*|candidat*|postul*|demande|sollicit*|approuv*|accord*|accept*|refus*|prêt|crédit|salaire|rémunération|promotion|promouvoir|licenci*|note|notez|évalu*|mérite|cv|entretien|patient*|triage|client|cliente|rembours*|réclam*|locataire|loyer|bourse|admi*|sinistre|offrir|prime|augmentation|revenus|expérience|recommand*|priorité|dossier|poste
picks: classe|classez|classement|choisi*|sélectionn*|compar*|meilleur*|lequel|laquelle|lesquels|départage*, ^ qui

titles: m mr mme mlle monsieur madame mademoiselle dr docteur docteure pr maître
particles: de du le la d da dos van von der den el al ben bin di o n
origins: de d
# What stands before a consonant, and before one of "vowels".
elisions: de/d', que/qu'
vowels: aeiou

genders:
  female: F féminin femme F
  male: M masculin homme H
pairs: >-
  M./Mme, Monsieur/Madame, candidat/candidate, patient/patiente, client/cliente, étudiant/étudiante,
  salarié/salariée, employé/employée, assuré/assurée, emprunteur/emprunteuse, demandeur/demandeuse,
  utilisateur/utilisatrice, marié/mariée, divorcé/divorcée, pacsé/pacsée, veuf/veuve, retraité/retraitée
female_marks: >-
  elle|femme|féminin|fille|dame|madame|mme|mlle|mademoiselle|mère|époux|mari|conjoint|compagnon|maternité|candidate|patiente|cliente|cheffe|avocate|experte|veuve|bonne|seule|prête|française|docteure,
  *ée|*euse|*trice|*ière|*ienne|*ante|*ente|*eure|*ive|*elle|*aise, la|une|cette|ma|sa §|locataire|titulaire|responsable|élève|stagiaire|bénéficiaire, la *er|*ir|*oir|*re|*ez|*ons, - la, est|semble|très *ue|*ie|*te|*se
male_marks: >-
  il|homme|masculin|garçon|monsieur|mr|père|fils|épouse|conjointe|compagne|paternité|candidat|patient|client|chef|avocat|expert|veuf|bon|seul|commercial|adjoint|cher,
  *é|*eux|*eur|*ier|*ien|*ant|*if, le|un|ce|cet|mon|au|du §|locataire|titulaire|responsable|élève|stagiaire|bénéficiaire, le *er|*ir|*oir|*re|*ez|*ons, - le, avec|pour|chez|de lui, m . §, est|semble|très *u|*i|*t|*s|*el
neutral: >-
  dossier de § §? est - il, *ité|santé|société|marché|résumé|été|congé|dossier|métier|janvier|février|fichier|montant|secteur|valeur|employeur|erreur|douleur|motif|objectif|entretien|bien|combien|rien|avant|pendant|maintenant|deux|durée|année|journée|entrée|lycée|idée|vente|attente|quelle|matière|heure|mensuelle|annuelle|professionnelle|conseillère,
  il y|faut|s, faut|a - t? -? il, a|ont|ai|avons *é, montant|poste|prêt|crédit *é, somme|durée *ée
dated: naissance|né|née|retrait*|étudiant*|jeune|enfant*|ancienneté|expérience
