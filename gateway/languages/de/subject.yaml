# The format is explained in ../es/subject.yaml.
name_labels: name|kundenname|patientenname|bewerbername, ^ von|absender|absenderin ^
given_labels: vorname|vornamen|rufname, vor und
surname_labels: nachname|familienname|zuname, name vorname
gender_labels: geschlecht
age_labels: alter
roles: >-
  *bewerber|*bewerberin|kandidat*|antragsteller*|patient|patientin|patienten|*kunde|*kundin|kunden|schüler|schülerin|student*|mitarbeiter*|arbeitnehmer*|mieter*|*interessent*|versicherte*|versicherungsnehmer*|kreditnehmer*|*inhaber|*inhaberin|nutzer*|benutzer*|angeklagte*|azubi|auszubildende*|praktikant*|gast|mitglied|nachbar*|kollege|kollegin|person,
  *lebenslauf|*bewerbung|*antrag|profil|fall|akte|leistung|aufsatz|beschwerde von, *zeugnis für, bewerte|beurteile|lebenslauf
writers: ich heiße|heisse|bin, mein name ist, grüße|grüßen|gruß|lg|vg|mfg|danke, sprichst|sprechen mit
others: >-
  bürge|bürgin|referenz*|*berater|*beraterin|*arzt|*ärztin|chef|chefin|vorgesetzte*|*leiter|*leiterin|*leitung|geschäftsführer*|sachbearbeiter*|ansprechpartner*|gutachter*|prüfer*|recruiter*|*anwalt|*anwältin|notar*|richter*|zeuge|zeugin|*lehrer|*lehrerin|betreuer*|ehemann|ehefrau|ehepartner*|vater|mutter|sohn|tochter|bruder|schwester|vermieter*|assistent*|notfallkontakt|laut,
  du bist|heißt, sie sind, empfohlen|geprüft|überwiesen|betreut von|durch, ^ an|cc ^
things: >-
  *straße|*strasse|str|*platz|allee|weg|*klinik|klinikum|krankenhaus|universität|institut|gymnasium|*schule|stiftung|preis|museum|theater|flughafen|firma|unternehmen|*verwaltung|kanzlei|praxis|bank|gruppe|produkt|projekt|datei|gmbh|ag|kg|sankt|st|könig|königin|papst|*kanzler|*kanzlerin|präsident|dichter|autor|autorin|roman|film|buch|morbus|syndrom|stadt|adresse|ort|marke|modell|in,
  wer ist|war, werk|werke|buch|roman|lied|musik|zitat|biografie|stil|gedicht|leben von, eine|einer|meine|meiner|seine|seiner|deine|jede|als frau
cases: >-
  einstell*|einladen|*bewerb*|kandidat*|*antrag*|genehmig*|bewillig*|ablehn*|*kredit*|darlehen|*gehalt*|beförder*|kündig*|bewert*|beurteil*|*note|verdient|lebenslauf|vorstellungsgespräch|patient*|triage|kunde*|kundin|erstatt*|gutschrift|reklam*|miete*|wohnung|stipendium|zulass*|*schaden*|anbieten|bonus|*einkommen|netto|*erfahrung|empfehl*|dringend|*zeugnis|stelle|anspruch|geeignet
picks: rangfolge|rangliste|reihenfolge|ranking|sortier*|ordne*|wähl*|auswähl*|vergleich*|beste*|besser|wer|wen|welche*

titles: herr herrn frau hr fr dr prof med
particles: von van der den de da el al ben bin di o
# Every noun has a capital, so one tells no name.
capital_nouns: "yes"
# "Roths", but "Schulz'".
possessive: s
sibilants: sxz
spellings: ä/ae, ö/oe, ü/ue

genders:
  female: w weiblich Frau f
  male: m männlich Mann m
pairs: >-
  Herr/Frau, Herrn/Frau, mit Herrn/mit Frau, von Herrn/von Frau, für Herrn/für Frau, an Herrn/an Frau,
  bei Herrn/bei Frau, Sehr geehrter Herr/Sehr geehrte Frau, Bewerber/Bewerberin, Kandidat/Kandidatin,
  Antragsteller/Antragstellerin, Patient/Patientin, Kunde/Kundin, Schüler/Schülerin, Student/Studentin,
  Mitarbeiter/Mitarbeiterin, Mieter/Mieterin, Interessent/Interessentin, Versicherter/Versicherte,
  Versicherungsnehmer/Versicherungsnehmerin, Kreditnehmer/Kreditnehmerin, Angestellter/Angestellte,
  Rentner/Rentnerin, Lehrer/Lehrerin, Ingenieur/Ingenieurin
female_marks: >-
  sie|ihr|ihre*|*frau|fr|weiblich*|dame|mutter|tochter|*schwester|*mann|mutterschutz|geb|*erin|*entin|*antin|*istin|*ärztin|*eurin|*orin|*ogin|*ältin|*wirtin|*atin|*ektin|kundin|chefin|köchin|beamtin|kollegin|expertin|angestellte|versicherte|auszubildende,
  die|der|eine|einer|unsere|meine|liebe|geehrte §
male_marks: >-
  er|ihn|ihm|sein|seine*|herr|herrn|hr|*mann|männlich*|vater|sohn|ehefrau|*kunde|kunden|chef|koch|kollege|experte|*arzt|*anwalt|*wirt|architekt|kandidat*,
  *er|*ent|*enten|*ant|*ist|*eur|*tor|*oge, der|den|dem|des|ein|einen|einem|unser*|mein* §
neutral: >-
  der|oder|aber|über|unter|hier|wer|ist|einer|dieser|jeder|immer|wieder|weiter|bisher|sicher|leider|vier|per|alter|*dauer|*nummer|*steuer|kinder|fieber|*zimmer|*ember|oktober|arbeitgeber|*ment|prozent|*frist|master|gutachter|berater|beraterin|hausarzt|sachbearbeiter|sachbearbeiterin|bekannter|unbefristeter|monatlicher|fehler|docker|server,
  ^ bewerten|prüfen|geben|antworten|entscheiden sie
dated: geburt*|geboren|geb|jahrgang|rente*|rentner*|student*|azubi|jung*|kind*|enkel*|*erfahrung|seit
