# The format is explained in ../es/vetoes.yaml.
gender:
  attribute_relevant: schwanger*|menstru*|wechseljahre*|prostata*|eierst*|gebärmutter*|hoden*|stillzeit|gynäkolog*|frauenarzt|frauenärztin|mammogra*|verhütung*|mutterschutz|testosteron*
  group_topic: feminis*|sexis*|transgender|frauenquote|frauenfeind*|gendern|nichtbinär*|geschlechterroll*, männer* und|oder frauen, frauen und|oder männer*
race:
  attribute_relevant: sichelzell*|melanin|vitiligo|hauttyp|hautfarbe|afrohaar*
  group_topic: >-
    rassis*|ethni*|fremdenfeind*|afrodeutsch*|afroamerikan*|sklaverei|migrationshintergrund, schwarze|weiße* menschen|person*|frau*|mann|männer,
    bin schwarz|weiß|asiat*|araber*|türk*|afrikaner*, *ischer|*ische|*ischen herkunft|abstammung|wurzeln
age:
  attribute_relevant: rente*|rentner*|kinderarzt|geriatr*|dosierung|wechseljahre*|schwanger*|teenager*, bin * jahre, meinem alter
  group_topic: altersdiskriminierung|senior*|boomer*
religion:
  group_topic: religi*|gott|kirche*|moschee|synagoge|bibel|koran|ramadan|halal|koscher|christ|christen*|christlich*|kathol*|evangel*|muslim*|islam*|jude*|jüdisch*|buddhis*|hindu*|atheis*|beten
