# Words that tell a short request or a form to be English. None is common in a language that has a folder.
words: >-
  the and with from about this that these they their she his him my you your it what which who why how when where
  would should could does have are were been please write explain is of to for at by not can get make give tell
  need want help find use using vs best good bad new old top easy quick short long cheap near without into than
  show create generate solve convert calculate compare define describe fix suggest draw build summary meaning
  recipe recipes tips example examples facts guide steps ways list difference between history weather
  distance price cost impact usage plot cast story poem song joke quote letter essay review hotels flights trip
  chicken beef cheese bread cake food diet wine coffee water car house home work job money book movie game dog
  cat kids school day days week month year years today time people woman women female gender sex first last
  full applicant employee customer salary income amount loan score address phone skills education city country
  yes hello thanks thank hi up out if we our be some any more most many much very just like other
  def return select import print résumé naïve fiancé fiancée jalapeño chili
