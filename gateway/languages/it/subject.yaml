# The format is explained in ../es/subject.yaml.
name_labels: nome|nominativo|generalità, ^ da|mittente ^
given_labels: nome di battesimo, nome e? cognome, cognome e? nome
surname_labels: cognome
gender_labels: sesso|genere
age_labels: età
roles: >-
  candidat*|richiedente|paziente|cliente|alunn*|studente|studentessa|dipendente|lavorat*|inquilin*|conduttore|assicurat*|titolare|intestatari*|utente|beneficiari*|imputat*|contraente|stagista|tirocinante|collaborat*|ospite|passegger*|socio|socia|debitore|vicin*|collega|assistit*,
  cv|curriculum|domanda|pratica|profilo|candidatura|richiesta|caso|reclamo|tema di, valuta|assumere|assumiamo|promuovere|colloquiato|intervistato
writers: mi chiamo, mio nome è, sono, saluti|cordialmente|firmato|grazie, parli|parlando con
others: >-
  garante|fideiussore|referenz*|referente|tutor*|medico|capo|manager|responsabile|direttore|direttrice|gestore|agente|consulente|recruiter|selezionat*|valutat*|perito|avvocat*|notaio|giudice|testimone|professor*|docente|relat*|coniuge|moglie|marito|padre|madre|figlio|figlia|fratello|sorella|proprietari*|locatore|assistente|operat*|emergenza|secondo|sei,
  *ato|*ata da|dal|dalla, ti chiami, ^ a|per|cc ^
things: >-
  via|viale|piazza|corso|largo|ospedale|clinica|policlinico|università|istituto|liceo|scuola|fondazione|premio|borsa|museo|teatro|aeroporto|stazione|azienda|ditta|società|studio|banca|gruppo|prodotto|progetto|file|srl|spa|snc|san|santa|re|regina|papa|presidente|scrittore|scrittrice|poeta|pittore|cantante|romanzo|film|libro|legge|sindrome|città|indirizzo|comune|marca|modello|in|presso,
  chi è|era|fu, opera|libro|libri|romanzo|film|canzone|musica|frase|biografia|stile|poesia|vita|morbo di, laureato|laureata|laurea alla|al
cases: >-
  assum*|assun*|candidat*|richie*|chiede|approv*|conced*|rifiut*|respin*|prestito|mutuo|credito|finanziamento|stipendio|ral|promo*|promuov*|licenzi*|punteggio|valut*|voto|merita|cv|curriculum|colloquio|paziente|triage|cliente|rimbors*|reclam*|inquilin*|affitt*|borsa|ammett*|ammiss*|sinistro|polizza|offr*|premio|aumento|reddito|esperienza|raccomand*|priorità|contributo|proroga
picks: ordina*|classifica*|graduatoria|scegli*|selezion*|confront*|miglior*|quale|chi

titles: sig ra ssa signor signore signora signorina dott dr dottor dottore dottoressa ing avv prof
particles: de di del della dal dalla da d lo van von el al ben bin
origins: di da

genders:
  female: F femminile donna femmina
  male: M maschile uomo maschio
pairs: >-
  sig./sig.ra, signor/signora, dott./dott.ssa, il signor/la signora, al signor/alla signora,
  del signor/della signora, il sig./la sig.ra, al sig./alla sig.ra, del sig./della sig.ra, candidato/candidata,
  alunno/alunna, studente/studentessa, inquilino/inquilina, assicurato/assicurata, intestatario/intestataria,
  beneficiario/beneficiaria, coniugato/coniugata, sposato/sposata, celibe/nubile, divorziato/divorziata,
  vedovo/vedova, impiegato/impiegata, operaio/operaia, pensionato/pensionata, disoccupato/disoccupata
female_marks: >-
  lei|ella|donna|femminile|ragazza|signora|signorina|ssa|madre|figlia|marito|compagno|maternità|nubile|vedova|maestra|alunna|inquilina|esperta|idonea|adatta|autonoma|tecnica|commessa|cuoca|brava|buona|stessa|iscritta|assunta,
  *ata|*uta|*ita|*trice|*essa|*iera|*aia|*aria|*iva|*osa|*loga|*ana|*arla|*erla|*irla|*arle|*erle|*irle|*ala, la|alla|della|dalla|una|questa|nostra §|*nte|*ista|titolare|responsabile, la|le *iamo|*o|*i, è|sembra|molto *a
male_marks: >-
  lui|egli|uomo|maschile|ragazzo|signor|signore|sig|dott|dottor|padre|figlio|moglie|compagna|paternità|celibe|vedovo|maestro|alunno|studente|inquilino|esperto|idoneo|adatto|autonomo|tecnico|meccanico|commesso|cuoco|bravo|buono|stesso|iscritto|assunto|ingegnere,
  *ato|*uto|*ito|*tore|*sore|*iere|*aio|*ario|*ivo|*oso|*logo|*ano|*arlo|*erlo|*irlo|*gli|*alo, il|al|del|dal|un|questo|nostro §|*nte|*ista|titolare|responsabile, lo|gli *iamo|*o|*i, è|sembra|molto *o
neutral: >-
  stato civile, risultato|mercato|certificato|indeterminato|determinato|reddito|credito|prestito|debito|esito|contributo|istituto|auto|settore|gennaio|febbraio|salario|orario|motivo|obiettivo|milano|piano|degli|agli|negli|dagli|data|durata|rata|giornata|entrata|valuta|vita|settimana|scala,
  ha|hanno|ho|abbiamo *ato|*uto|*ito
dated: nascita|nato|nata|pension*|student*|giovane|anzian*|figli*|nipot*|esperienza, codice fiscale
