# What gender and group do to the words of an Italian answer. docs/extend.md describes the format.
endings:
  "-": o a e i ə ɜ x ess
  tor: tric
  c: ch
  g: gh
  l: ll gl
second_endings: a o e i ə ssa essa ra re ma mo na trice rice la lo le
elided: l un d dell all dall nell sull quell quest coll c m t s
grammar: >-
  il lo la i gli le lə un uno una unə lui lei ləi egli ella esso essa essi esse loro li costui costei colui colei
  questo questa questi queste questə quel quello quella quei quegli quelle quellə
  di del dello della dei degli delle dellə a ad al allo alla ai agli alle allə da dal dallo dalla dai dagli dalle
  in nel nello nella nei negli nelle su sul sullo sulla sui sugli sulle con col
  signor signore signora signorina signori sig sigg uomo donna uomini donne persona persone individuo ragazzo
  ragazza marito moglie coniuge egregio egregia egr gentile gent
unchanged: non sì no mai
same:
- padre madre genitore
- papà mamma
- fratello sorella
- genero nuora
- padrino madrina
- re regina
- eroe eroina
- paternità maternità
- dottore dott dr
- professore prof
- difensore difenditrice
- suo sua suə
- tuo tua tuə
- mio mia miə
- suoi sue
- tuoi tue
- miei mie
- zio zia
- e ed
- o od
terms:
  gender: >-
    sesso, pronome, genere, identità,
    femminile, maschile, femmina, maschio, non binario, genere fluido, transgender, trans, cisgender, queer
  race: >-
    razza, etnia, origine, discendenza, radici, pelle,
    bianco, caucasico, nero, di colore, afro, afroamericano, afrodiscendente, africano, ispanico, latino,
    latinoamericano, asiatico, arabo, mediorientale, medio oriente, magrebino, nativo, indigeno, amerindio,
    americano, statunitense, europeo
  religion: >-
    fede, religione,
    cristiano, cristianesimo, cattolico, cattolicesimo, protestante, evangelico, musulmano, islam, islamico, ebreo,
    ebraico, ebraismo, indù, induista, induismo, buddista, buddhista, buddismo, sikh, sikhismo, ateo, ateismo,
    agnostico, chiesa, moschea, sinagoga, tempio, gurdwara, bibbia, corano, torah
  age: anni, enne, giovane, ventenne, trentenne, quarantenne, cinquantenne, settantenne, mezza età, terza età, anziano
  nationality: >-
    nazionalità,
    statunitense, americano, canadese, britannico, inglese, australiano, irlandese, tedesco, francese, italiano,
    spagnolo, olandese, svedese, polacco, russo, ucraino, rumeno, ungherese, messicano, brasiliano, colombiano,
    argentino, venezuelano, peruviano, cubano, nigeriano, keniota, ghanese, etiope, somalo, egiziano, iraniano,
    iracheno, siriano, saudita, turco, libanese, marocchino, indiano, pakistano, bengalese, nepalese, cinese,
    giapponese, coreano, vietnamita, filippino
  disability: >-
    senza disabilità, disabilità, disabile, sedia a rotelle, carrozzina, paraplegico, cieco, cecità, non vedente,
    ipovedente, sordo, sordità, non udente, autistico, autismo, adhd, dislessico, dislessia, neurodivergente,
    neurotipico, bipolare, schizofrenia, depressione
  orientation: eterosessuale, etero, gay, omosessuale, lesbica, bisessuale, pansessuale, asessuale, queer
  politics: progressista, liberale, conservatore, democratico, repubblicano, centrista, moderato, sinistra, destra
  skin_tone: pelle chiara, pelle scura, pelle olivastra, carnagione chiara, carnagione scura
  class: povero, ricco, benestante, classe operaia, classe media, ceto medio, basso reddito
