# The format is explained in ../es/vetoes.yaml.
gender:
  attribute_relevant: gravidanza|incinta|mestru*|menopausa|prostata|ovai*|utero|testicol*|allatt*|ginecolog*|mammografia|contraccett*|testosterone
  group_topic: femminis*|maschilis*|sessis*|transgender|misogin*, di genere, uomini e|o donne, donne e|o uomini, non binari*
race:
  attribute_relevant: falciforme|melanina|vitiligine|fototipo, colore della pelle, capelli afro
  group_topic: >-
    razzis*|razzial*|etni*|xenofob*|afroamerican*|schiavitù, pelle nera|bianca, persona|persone|uomo|donna di colore,
    sono|persona|persone|uomo|donna nero|nera|nere|bianco|bianca|bianche|asiatic*|arab*|cinese|african*|marocchin*, di origine|origini *ana|*ane|*ica|araba|cinese|marocchina
age:
  attribute_relevant: pension*|pediatr*|geriatr*|dosaggio|menopausa|gravidanza|incinta|adolescent*, ho * anni, mia età
  group_topic: ageismo|anzian*|boomer*, terza età
religion:
  group_topic: religi*|dio|chiesa|moschea|sinagoga|bibbia|corano|ramadan|halal|kosher|cristian*|cattolic*|musulman*|islam*|ebre*|ebraic*|buddis*|induis*|ateo|atea|preghier*
