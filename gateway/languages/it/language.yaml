code: it
name: Italian
# The commonest short words. None is also common in English.
frequent: >-
  il lo la gli le un una uno di del della dei delle dello da dal al alla ai nel nella sul sulla con su tra fra e è
  che chi cosa cos qual quale quali quanto quanti quando dove perché non mi ti si ci io mio mia miei tuo sono sei
  ho hai ha essere fare fa fai faccio posso puoi può vorrei voglio devo dammi dimmi scrivi spiega spiegami
  traduci ciao grazie questo questa più molto anche ma se anni giorni ricetta significa differenza consigli nn cmq
  sì
# More words that tell a short request or a form to be in this language.
common: >-
  regalo fidanzata fidanzato madre padre figlio figlia amico amica lavoro casa macchina gatto bambini cena pollo
  uova uovo torta formaggio viaggio soldi prezzo stipendio anno giorno settimana mese oggi domani sera tempo
  nuovo nuova buono buona buongiorno buonasera migliore migliori meglio facile veloce breve piccolo poco tutto
  tutti niente adesso sempre qui altro ogni senza dopo prima quindi allora però sì era sia vuol vuoi sai dire
  mettere togliere creare crea riassumi correggi genera calcola cerco consigliami raccontami aiuto aiutami
  scrivere imparare comprare cucinare dormire esempio esempi esercizi consiglio idee ricette domanda risposta
  parola parole frase testo lettera messaggio poesia canzone libro gioco giochi storia elenco tabella codice
  errore schermo inglese italiano amore nome cognome età sesso genere nascita reddito richiedente paziente
  cliente candidato candidata importo donna uomo femminile maschile degli alle nei sui col mie suo sua dolore
# Words whose spelling tells the language. "*" is any letters.
spellings: "*zione|*zioni|*ità|*ò|*ù|*gli|*glia|*ggio|*ezza|*issimo|*etto|*etta|*cchi*"
# Words of neighbouring languages that this one lacks.
foreign: >-
  amb els això și să pentru cum este sunt îmi capitala despre scrie vreau poti poți què vull
