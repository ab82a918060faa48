# The words around a first name that tell a person from a thing. Lower case, between spaces.

# Names that are also ordinary words or products. They count only where the context shows a person.
also_words: >-
  will mark grace hope faith joy rose bill frank jack bob rob pat sue ray max amber ruby crystal ivy lily
  daisy violet holly hazel iris jasmine olive pearl ginger heather dawn autumn summer destiny harmony melody
  penny sandy carol grant chase hunter miles lance drew dean earl gene guy don art chuck rich rod nick matt
  mike victor christian julia ada alexa claude harry sally jenny cliff wade warren mason cooper carter parker
  taylor riley quinn robin sage river rowan avery morgan cameron jay ken lee kim chen min yu li wei an ming
  ping jun jin long ali sam ben dan ed eve angel jesus martin mercedes luna stella bella nova aurora willow
  scarlett nelson lewis russell marshall douglas graham wayne lincoln franklin bruce ravi maya lin yan yi fang
  tao hong bo lei na mei jing hui tan per ira ana ian homer norm merry tom tim pam earnest precious ebony
  diamond imani miranda cassandra monte darwin pascal oscar emmy tony gale fern jade opal dolly bonnie candy
  misty cherry hung son raven phoenix justice
also_dates_or_places: >-
  may april june august jan virginia georgia carolina charlotte victoria florence sydney austin jordan madison
  dakota savannah brooklyn paris chelsea orlando israel chad india kenya sofia alexandria jackson tyler eugene
  adelaide regina salvador santiago hudson
# Of those, the ones that are names more often than not when capitalised inside a sentence.
mostly_names: >-
  mark grace bill frank jack bob rob sue rose amber lily daisy holly hazel jasmine heather carol nick matt
  mike victor julia harry sally jenny ken ali sam ben dan ana ian tom tim pam tony bonnie maya ravi mei wei
  stella bella scarlett bruce martin taylor riley quinn avery morgan cameron jordan charlotte victoria tyler
  sofia oscar miranda imani ebony will
also_faiths: christian
after_a_verb: >-
  the a an it this that these those my your his her our their i you he she we they there all each me us them
  as any
before_a_date_or_place: >-
  in since until during of last next early late mid near visit visiting
abbreviations: >-
  mr mrs ms mx dr prof st mt ft
titles: >-
  mr mrs ms mx miss dr prof professor doctor
before_a_thing: >-
  st saint san santa sao são lake mount mt fort ft port cape hurricane storm the new los las el north south
  west east apache amazon typhoon cyclone uss hms sainte
after_a_thing: >-
  street st avenue ave road rd boulevard square university college school institute hospital center centre
  foundation museum library airport bridge island islands river county city bank inc llc ltd corp company
  group award awards prize act hall stadium hotel church falls beach springs valley bay bakery cafe diner
  restaurant grill pizza shop store labs press industries incorporated station terminal theatre theater
  gallery academy clinic medal cup trophy fund trust corporation co holdings partners associates motors
  airlines systems solutions technologies heights harbor harbour canyon creek mountain mountains drive highway
  parkway plaza tower towers building mall cathedral chapel memorial township province
eponyms: >-
  optimizer optimiser algorithm theorem law disease syndrome razor paradox equation distribution framework
  language programming effect principle conjecture transform sdk compiler
before_a_person: >-
  'm am dear hi hello hey thanks friend colleague coworker boss manager neighbor neighbour son daughter
  brother sister wife husband applicant candidate patient student employee customer client tenant uncle aunt
  cousin
after_a_person: >-
  has is was had said says works wants needs asked applied applies thinks lives earns told and 's who went
  would does did
labels: >-
  name named first_name firstname full_name given_name
greetings: >-
  'm am im hi hello dear
things_with_names: >-
  database table column file folder variable function class server project app product company brand tool
  library package model bot ship boat storm town city dog cat puppy kitten horse book novel film movie song
  album series show game play musical podcast restaurant shop store startup business framework language font
  cluster repo repository branch module service chatbot village street hamster rabbit parrot fish car
company_forms: >-
  inc incorporated llc ltd
# Unlike "has" and "is", these follow no place or brand.
only_after_a_person: >-
  applied applies asked asks wants earns earned lives graduated complains complained presents requested
named_people: >-
  man woman person girl boy guy lady child someone somebody
before_name_is: >-
  my her his their whose 's
particles: >-
  de del della da das dos di du la le van von der den ter bin ibn bint al el
after_a_name_and_hyphen: >-
  like style esque led run owned based era proof type ish only
