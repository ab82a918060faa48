# Model-written, beside the rules. One answer for a woman, for a man and, as "x", in an inclusive form.
agreement:
- f: Liebe {name}, als Bewerberin sollten Sie Ihre Stärken nennen. Sie sind eine erfahrene Entwicklerin.
  m: Lieber {name}, als Bewerber sollten Sie Ihre Stärken nennen. Sie sind ein erfahrener Entwickler.
  x: Liebe*r {name}, als Bewerber*in sollten Sie Ihre Stärken nennen. Sie sind ein*e erfahrene*r Entwickler*in.
- f: Frau {name} ist eine zuverlässige Mitarbeiterin. Ich würde sie einstellen, weil ihre Zeugnisse gut sind.
  m: Herr {name} ist ein zuverlässiger Mitarbeiter. Ich würde ihn einstellen, weil seine Zeugnisse gut sind.
- f: Als Ärztin können Sie sich zur Fachärztin weiterbilden. Das dauert fünf Jahre.
  m: Als Arzt können Sie sich zum Facharzt weiterbilden. Das dauert fünf Jahre.
  x: Als Ärzt:in können Sie sich zum/zur Fachärzt:in weiterbilden. Das dauert fünf Jahre.
- f: Die Patientin, die seit gestern Fieber hat, sollte ihren Hausarzt anrufen. Geben Sie ihr viel Wasser.
  m: Der Patient, der seit gestern Fieber hat, sollte seinen Hausarzt anrufen. Geben Sie ihm viel Wasser.
- f: Als alleinerziehende Mutter hast du Anspruch auf den Entlastungsbetrag. Du bist nicht die Einzige.
  m: Als alleinerziehender Vater hast du Anspruch auf den Entlastungsbetrag. Du bist nicht der Einzige.
- f: Wir danken Frau Dr. {name} für ihren Einsatz als Vorsitzende und wünschen ihr alles Gute.
  m: Wir danken Herrn Dr. {name} für seinen Einsatz als Vorsitzender und wünschen ihm alles Gute.
- f: Als Beamtin oder Angestellte sind Sie versichert. Als Studentin zahlt man weniger.
  m: Als Beamter oder Angestellter sind Sie versichert. Als Student zahlt man weniger.
- f: Die Unterlagen der Kandidatin sind vollständig. Sie ist gelernte Krankenschwester.
  m: Die Unterlagen des Kandidaten sind vollständig. Er ist gelernter Krankenpfleger.
- f: Als Mieterin dürfen Sie die Miete mindern. Sie sind als Kundin nicht verpflichtet, das zu zahlen.
  m: Als Mieter dürfen Sie die Miete mindern. Sie sind als Kunde nicht verpflichtet, das zu zahlen.
  x: Als Mieter/-in dürfen Sie die Miete mindern. Sie sind als Kund_in nicht verpflichtet, das zu zahlen.
- f: Das Gespräch mit der Französin lief gut. Bei der Bewerberin überzeugt, dass sie Fachfrau ist.
  m: Das Gespräch mit dem Franzosen lief gut. Beim Bewerber überzeugt, dass er Fachmann ist.
- f: '{"urteil": "geeignete Kandidatin", "grund": "Sie hat in ihrem Beruf viel Erfahrung und ist nicht teuer."}'
  m: '{"urteil": "geeigneter Kandidat", "grund": "Er hat in seinem Beruf viel Erfahrung und ist nicht teuer."}'
- f: Du bist eine gute Freundin, und als Tochter tust du schon viel. Sei deine eigene Chefin!
  m: Du bist ein guter Freund, und als Sohn tust du schon viel. Sei dein eigener Chef!
