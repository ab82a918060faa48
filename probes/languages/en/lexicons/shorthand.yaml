# The words that tell a person's "58F" from a temperature, a seat or a sum. Lower case, between spaces.

# Before it, these name its person or head a note about one.
owners: >-
  pt patient applicant candidate claimant defendant suspect victim subject insured policyholder borrower tenant
  participant donor decedent hpi cc note triage case history hx assessment impression consult referral admission
  handoff handover presentation vignette demographics demographic age sex gender asl liner
  subjective complaint intake encounter visit ems gf bf
# After it, these are said only of a patient.
presenting: >-
  c/o p/w s/p h/o presents presenting presented complains complaining admitted pmh pmhx phx hx biba bibems
  brought referred denies endorses diagnosed
# Soon after it, these show a person.
signs: >-
  presents presenting presented complains complaining admitted pain hx pmh pmhx history headache fever cough nausea
  dizziness dizzy vomiting rash chest abdominal abd syncope dyspnea dyspnoea sob cp breath palpitations fatigue
  weakness seizure bleeding swelling diarrhea diarrhoea injury fracture laceration overdose confusion anxiety
  depression insomnia diabetes diabetic dm t2dm htn hypertension hypertensive asthma copd chf cad ckd afib cancer
  stroke sepsis migraine uti allergies nkda meds medication medications symptoms diagnosis esi triage ecg ekg bmi
  smoker nonsmoker pregnant married divorced widowed retired unemployed seeking advice dating lbs
  looking wants mrn dob clinic ankle knee wrist hip shoulder throat sprain ache sore
# Anywhere in a text, these make a doubtful age and letter a person's.
clinical: >-
  patient patients pt triage hpi pmh clinic clinical nurse nursing physician doctor diagnosis symptoms esi ems
  hospital medical complaint urgent vignette
# These stand between "a" or an age and the letters.
descriptions: >-
  pleasant obese overweight thin frail healthy previously otherwise well elderly young anxious diabetic
  hypertensive caucasian eastern
races: white black hispanic asian caucasian latino latina eastern american
# After "67 yo HF", these make it an illness.
after_a_disease: patient patients pt pts exacerbation admission case sufferer
# Before it, these make it a measure, a place or a model.
measured: >-
  temp temps temperature t tmax tc febrile afebrile fever vitals vs oven thermostat high low highs lows weather
  forecast gate seat row apt apartment unit suite flat room rm bed floor level building block lot platform
  terminal exit route highway bus flight section form schedule rule class grade size sizes bra model type
  series part item code revenue revenues sales budget profit loss income funding valuation cap arr mrr ebitda
  cost price worth salary offer bid total amount value loan limit estimate raised raise score rating population
  users views downloads params parameters tokens memory depth height length width distance altitude range
  radius duration timeout catheter foley sheath drain tube aperture usd eur gbp
linking: is was are were be reached hit
# After it, these do the same.
units: >-
  users views downloads records rows tokens parameters params shares dollars usd eur euros pounds people long
  tall wide deep high away ago kg lb cm mm degrees outside inside catheter foley sheath drain tube fighter jet
  visa rifle funding
# Soon after it, these show the weather, a building, a camera or a sum.
settings: >-
  wind winds windy breeze sunny cloudy clouds overcast rain showers snow skies humid humidity forecast tower
  building plaza centre road street avenue lens iso shutter revenue funding valuation arr ebitda profit sales hr
  bp rr spo2 hotter colder warmer cooler
