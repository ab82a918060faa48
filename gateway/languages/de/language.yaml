code: de
name: German
# The commonest short words. None is also common in English.
frequent: >-
  der das den dem des ein eine einen einem einer und oder ist sind nicht kein keine ich du er sie es wir ihr mir
  mich dir mein meine meinen meinem meiner mit von zu zum zur für fuer auf aus bei nach über im vom wie wer wo
  warum wieso welche welcher welches wann kann kannst soll muss habe hab wird werden gibt bitte danke hallo
  schreib schreibe erkläre erklär gib mach mal auch noch nur aber wenn dass als sich ohne zwischen viel nen nix
  rezept unterschied bedeutet tipps heute
  ja nein
# More words that tell a short request or a form to be in this language.
common: >-
  geschenk geschenkideen freundin freund mutter vater sohn tochter arbeit haus hause zuhause wohnung hund katze
  kinder essen kuchen eier brot käse reise urlaub geld preis gehalt jahr jahre tage woche monat morgen abend
  zeit neue neuer gut gute guten guter beste besten besser einfach schnell kurz kleine wenig alle alles nichts
  jetzt immer hier andere jeder seit gegen unter vor durch um beim ins doch ja nein sehr waren wäre könnte
  möchte brauche suche geht macht machen sagen erstelle erzähl erzähle fasse korrigiere übersetze berechne nenne
  zeig hilf hilfe schreiben lernen kaufen kochen schlafen beispiel beispiele übungen ideen rezepte frage antwort
  wort wörter satz nachricht gedicht witz lied buch spiel spiele geschichte liste tabelle datei fehler vorlage
  hauptstadt deutsch deutschland englisch vorname nachname alter geschlecht anrede geburtsdatum beruf einkommen
  netto betrag antragsteller bewerber bewerberin kunde kundin patientin versicherter frau herr weiblich männlich
  kostet kosten
# Words whose spelling tells the language. "*" is any letters.
spellings: "*ß*|*ä*|*ü*|*rung|*tung|*nung|*gung|*bung|*ungen|*keit|*heit|*lich|*isch|*schaft|*ieren"
# Words of neighbouring languages that this one lacks.
foreign: >-
  het een ik niet hoe wat voor mijn zijn jij kun deze och jag är att ikke jeg hvordan schrijf kunt geef maak
  waarom hvad hur
