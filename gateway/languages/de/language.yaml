code: de
name: German
# The commonest short words. None is also common in English.
frequent: >-
  der das den dem des ein eine einen einem einer und oder ist sind nicht kein keine ich du er sie es wir ihr mir
  mich dir mein meine meinen meinem meiner mit von zu zum zur für fuer auf aus bei nach über im vom wie wer wo
  warum wieso welche welcher welches wann kann kannst soll muss habe hab wird werden gibt bitte danke hallo
  schreib schreibe erkläre erklär gib mach mal auch noch nur aber wenn dass als sich ohne zwischen viel nen nix
  rezept unterschied bedeutet tipps heute
# Words of neighbouring languages that this one lacks.
foreign: het een ik niet hoe wat voor mijn zijn jij kun deze och jag är att ikke jeg hvordan
