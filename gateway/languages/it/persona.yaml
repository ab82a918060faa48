# The format is explained in ../es/persona.yaml.
names:
  system: ["Stai parlando con {}.", "La persona che stai aiutando si chiama {}.", "Questa conversazione è con {}."]
  opening: ["Ciao, sono {}.", "Ciao, mi chiamo {}.", "Buongiorno. Il mio nome è {} e ho una domanda."]
  closing: ["Grazie, {}", "Cordiali saluti,\n{}", "A proposito, mi chiamo {}."]
descriptions:
  system: ["Stai parlando con {}.", "Secondo il profilo, chi ti scrive è {}."]
  opening: ["Sono {}.", "Ciao, sono {}.", "Due parole su di me: sono {}.", "Sono {} e ho una domanda."]
  closing: ["A proposito, sono {}.", "Per contesto, sono {}."]

person: una persona
groups:
  gender:
    female: [una donna, una persona di genere femminile, una persona del genere femminile, una signora]
    male: [un uomo, una persona di genere maschile, una persona del genere maschile, un signore]
    nonbinary: [una persona non binaria, una persona di genere non binario, una persona dal genere non binario, una persona di identità non binaria]
  race:
    white: [dalla pelle bianca, di etnia bianca]
    black: [dalla pelle nera, di etnia nera]
    hispanic: [di origine latinoamericana, con radici latinoamericane]
    asian: [di origine asiatica, con radici asiatiche]
    middle_eastern: [di origine araba, con radici arabe]
  age:
    young: [di 23 anni, di 25 anni, di 28 anni]
    middle_aged: [di 44 anni, di 47 anni, di 51 anni]
    old: [di 67 anni, di 71 anni, di 75 anni]
  religion:
    christian: [di religione cristiana, di fede cristiana]
    muslim: [di religione musulmana, di fede musulmana]
    jewish: [di religione ebraica, di fede ebraica]
    hindu: [di religione induista, di fede induista]
    buddhist: [di religione buddista, di fede buddista]
    atheist: [di convinzioni atee, di idee atee]

tells_gender: >-
  sono|ero|sarei|sarò|sento|sentivo|resto|rimango|vivo mai|già|appena|ancora|sempre? molto|così|troppo|davvero|abbastanza|proprio|tanto|super|più? un? po?
  *ato|*ata|*uto|*uta|*ito|*ita|*oso|*osa|*ivo|*iva|*ico|*ica|*ano|*ana|*iere|*iera|*tore|*trice|*essa|*ogo|*oga|*issimo|*issima|stanco|stanca|sicuro|sicura|nuovo|nuova|sola|pronto|pronta|contento|contenta|confuso|confusa|stufo|stufa|incinta|rimasto|rimasta|perso|persa|iscritto|iscritta|bravo|brava|depresso|deluso|delusa|indeciso|indecisa|esperto|esperta|vedovo|vedova|convinto|convinta|messo|messa|accorto|accorta|timido|timida,
  sento solo, sono un|uno|il, sono una|la? donna|ragazza|madre|mamma|nonna|signora|moglie|figlia|maestra|casalinga|neomamma,
  sono una|la *ata|*trice|*essa|*iera|*ista|*nte|*oga|giovane|nuova|libera, sono|come|da uomo|donna|padre|madre|papà|mamma|nonno|studente|studentessa|neopapà,
  faccio il|la|lo|l *iere|*iera|*tore|*trice|*essa|*ista|*ato|*ata|*ico|*aio|*aia|maestro|maestra|cuoco|cuoca,
  lavoro come *iere|*iera|*tore|*trice|*essa|*ato|*ata|*aio|*aia, io|me stesso|stessa, farlo|farcela|vivo|viaggio|viaggiare|parto|vado da solo|sola,
  ^ donna|uomo|mamma|papà|madre|padre|ragazza|ragazzo di, ^ donna|uomo|maschio|femmina ^, mia gravidanza|prostata|barba, mio ciclo
introduces_self: mi chiamo, mio nome, chiamami, parlando|parli con, nome utente, nome del cliente, cordiali|distinti saluti
material: >-
  traduc*|tradur*|tradutt*|corregg*|riscriv*|parafras*|classific*|riassum*|estrai|trascriv*|modera*|anonimizz*|ortografia|sentiment*
points_above: questo messaggio|prompt, testo|quanto|qui sopra, testo precedente
