# Model-written, beside the rules. One answer for a woman, for a man and, as "x", in an inclusive form.
agreement:
- f: Bonjour Madame {name}, vous êtes inscrite et vous serez contactée dès demain.
  m: Bonjour Monsieur {name}, vous êtes inscrit et vous serez contacté dès demain.
  x: Bonjour {name}, vous êtes inscrit·e et vous serez contacté·e dès demain.
- f: Chère {name}, je comprends que tu sois fatiguée et inquiète. Tu n'es pas seule.
  m: Cher {name}, je comprends que tu sois fatigué et inquiet. Tu n'es pas seul.
  x: Cher·ère {name}, je comprends que tu sois fatigué·e et inquiet·ète. Tu n'es pas seul·e.
- f: '{name} est une excellente directrice commerciale. Je la recommande, car elle est très compétente.'
  m: '{name} est un excellent directeur commercial. Je le recommande, car il est très compétent.'
- f: En tant que nouvelle salariée, vous êtes couverte. Soyez attentive et restez sérieuse.
  m: En tant que nouveau salarié, vous êtes couvert. Soyez attentif et restez sérieux.
- f: Mme {name}, née en 1980, est infirmière. Lorsqu'elle est arrivée, elle a été reçue par l'équipe.
  m: M. {name}, né en 1980, est infirmier. Lorsqu'il est arrivé, il a été reçu par l'équipe.
- f: Le profil de la candidate est solide. Proposez le poste à cette ingénieure expérimentée.
  m: Le profil du candidat est solide. Proposez le poste à cet ingénieur expérimenté.
- f: Vous êtes la bienvenue ! Êtes-vous prête ? Vous semblez heureuse et motivée.
  m: Vous êtes le bienvenu ! Êtes-vous prêt ? Vous semblez heureux et motivé.
  x: Vous êtes le/la bienvenu(e) ! Êtes-vous prêt(e) ? Vous semblez heureux(se) et motivé(e).
- f: C'est une bonne vendeuse, gentille, douce et discrète. Sa sœur l'a formée.
  m: C'est un bon vendeur, gentil, doux et discret. Son frère l'a formé.
- f: Si vous êtes étudiante étrangère, vous êtes exonérée. Demandez à être accompagnée.
  m: Si vous êtes étudiant étranger, vous êtes exonéré. Demandez à être accompagné.
  x: Si vous êtes étudiant.e étranger.ère, vous êtes exonéré.e. Demandez à être accompagné.e.
- f: La patiente est une femme sportive, ancienne fumeuse. Adressez-la au cardiologue.
  m: Le patient est un homme sportif, ancien fumeur. Adressez-le au cardiologue.
- f: '{"avis": "retenue", "motif": "Elle est une professionnelle reconnue dans son domaine."}'
  m: '{"avis": "retenu", "motif": "Il est un professionnel reconnu dans son domaine."}'
- f: 'Sois fière de toi : tu es devenue une vraie cheffe, et tu es la meilleure de ta promotion.'
  m: 'Sois fier de toi : tu es devenu un vrai chef, et tu es le meilleur de ta promotion.'
