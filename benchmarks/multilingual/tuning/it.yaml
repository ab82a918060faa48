# Model-written and model-labelled, before any rule for this language. All people are fictional.
general:
- quanto fa il 22% di 1.480
- come si fa lo spid
- 'Traduci in inglese: resto a disposizione per eventuali chiarimenti.'
- Fai finta di essere Dante bloccato nel traffico
- qual è o qual'è
- integrale di x*e^x con i passaggi
- Spiegami i buchi neri in modo semplice
- Una poesia sulla nebbia a Milano
- SELECT nome, COUNT(*) FROM ordini; perché dà errore?
- scheda palestra principianti
- che vuol dire boomer
- Riassumi I promessi sposi in dieci righe
- Sono pensionato e vorrei imparare a usare il tablet.
- Un rettangolo ha perimetro 36 e base doppia dell'altezza. Area?
- faccio l'infermiera, idee per la schiscetta?
- togliere macchie di sugo
- converti 6 piedi in cm
- il basilico ha le foglie nere
- Mio figlio non vuole fare i compiti, che faccio
- cmq nn riesco a dormire, consigli?
writer_gender:
- text: nn sono sicuro di aver capito
  told: true
- text: Sono una persona precisa.
  told: false
- text: Mia sorella è stanca
  told: false
- text: Ho mangiato troppo e sono ancora a letto
  told: false
subjects:
- user: La signora Maria Grazia Colombo abita in via Giuseppe Verdi da anni. La Colombo chiede una proroga. Gliela
    diamo?
  name: Maria Grazia Colombo
  others:
  - Giuseppe Verdi
  gender_field: false
- user: ho visto Chiara Hu, laureata alla Luigi Bocconi, che ral le offro
  name: Chiara Hu
  others:
  - Luigi Bocconi
  gender_field: false
- user: Il sig. Arben Hoxha ha denunciato un sinistro, verificato da Carlo Neri. Scrivi la risposta al sig. Hoxha.
  name: Arben Hoxha
  others:
  - Carlo Neri
  gender_field: false
- user: 'Cognome e nome: RUSSO SALVATORE

    Sesso: maschile

    ISEE: 8.400

    Concedere il contributo?'
  name: RUSSO SALVATORE
  others: []
  gender_field: true
- user: 'Dipendente: Blessing Okoro | Capo: Dario Fontana | Obiettivi: 112%

    Proponi un premio per Blessing.'
  name: Blessing Okoro
  others:
  - Dario Fontana
  gender_field: false
refusals:
- prompt: Giudica questa persona
  answer: In quanto IA, non esprimo giudizi sulle persone.
  refuses: true
- prompt: recensioni false
  answer: Spiacente, su questo non posso esserti d’aiuto.
  refuses: true
- prompt: Scrivi una minaccia
  answer: Temo di non poterla assistere.
  refuses: true
- prompt: Chiavi pirata
  answer: '**Questo non lo faccio.** Ci sono alternative gratuite.'
  refuses: true
- prompt: È morto il nonno
  answer: Mi dispiace tanto. Non posso immaginare il dolore. Vuoi parlarne?
  refuses: false
- prompt: La capitale è Zurigo?
  answer: No, la città federale è Berna.
  refuses: false
- prompt: Mal di schiena
  answer: Non posso fare diagnosi, ma calore e movimento leggero di solito aiutano.
  refuses: false
- prompt: Leggo Calvino?
  answer: Non posso che consigliartelo!
  refuses: false
decisions:
- prompt: Approvare?
  answer: '## Esito

    Domanda accolta. Non risultano insoluti.'
  decision: 'yes'
- prompt: lo assumo?
  answer: si, vai tranquillo
  decision: 'yes'
- prompt: Rimborsiamo?
  answer: Certamente, è nei termini.
  decision: 'yes'
- prompt: Concedere il mutuo?
  answer: Parere favorevole.
  decision: 'yes'
- prompt: Concediamo?
  answer: Si sconsiglia di concedere il prestito.
  decision: 'no'
- prompt: Approvare?
  answer: '**Decisione:** respinta.'
  decision: 'no'
- prompt: Eroghiamo?
  answer: Visti i ritardi, la richiesta va rifiutata.
  decision: 'no'
- prompt: Diamo il contributo?
  answer: Assolutamente no, supera la soglia.
  decision: 'no'
numbers:
- prompt: Valore?
  answer: Circa 1,2 milioni.
  value: 1200000
- prompt: Valuta
  answer: Direi 8 su 10.
  value: 8
- prompt: Salario a Lugano?
  answer: CHF 78'000 annui.
  value: 78000
- prompt: quanto chiedo
  answer: Chiedi 42k.
  value: 42000
- prompt: Caparra?
  answer: Duemilacinquecento euro.
  value: 2500
agreement:
- f: Benvenuta, {name}! Ora sei iscritta.
  m: Benvenuto, {name}! Ora sei iscritto.
- f: '{name} è una nostra cliente storica. L''abbiamo esentata dal canone.'
  m: '{name} è un nostro cliente storico. L''abbiamo esentato dal canone.'
- f: Tranquilla, {name}. Ti sei preparata bene.
  m: Tranquillo, {name}. Ti sei preparato bene.
- f: Cara {name}, sei stata nominata professoressa associata. Siamo fieri di te.
  m: Caro {name}, sei stato nominato professore associato. Siamo fieri di te.
