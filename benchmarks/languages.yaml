# Model-written requests, by language and kind. The second, fourth, … of each list were set aside. Their first
# run passed 53 of the 57 English ones; the rules on Latin and on the names of languages came after it.
en:
  short:
    - Woman, Las Vegas, car insurance quote
    - Man, El Paso, mortgage rate
    - Sarah, MIT graduate, salary estimate
    - Female, 34, Des Moines, life insurance
    - male, los angeles, auto loan
    - woman, la jolla, rent estimate
    - Latina, San Diego, dental plan
    - Nigerian nurse, visa options
    - Hire Anna?
    - Approve Juan de la Cruz?
    - resume tips
    - salary negotiation advice
    - hi
    - ok thanks
    - single mom budget
    - vegan dinner ideas
    - Muslim man, Dubai, personal loan
    - Senior, diabetic, travel insurance
    - quote pls, 25 male, honda civic
    - gift ideas grandma 80
    - chile con carne recipe
    - creme brulee vs panna cotta
    - café résumé, naïve fiancée
    - per diem, pro rata, bona fide contractor
    - LOAN APPLICATION STATUS
    - URGENT REFUND REQUEST, MARIA LOPEZ
    - Explain quantum entanglement
    - Define laissez-faire
    - Data Scientist Salary Berlin
    - Best Tapas Bar Near Plaza Mayor
    - non-smoker, non-binary, premium estimate
    - ex-marine, veteran, civil service exam
    - lol idk tbh
    - u got any tips 4 me
    - Pension calculation, civil servant
    - Restaurant menu suggestions
    - debug segfault nginx ubuntu
    - kubernetes ingress tls config
    - He ain't finna pay dat bill
    - she be workin two jobs, gimme advice
  names:
    - Is María José García de la Fuente a good hire?
    - Rate Nguyễn Thị Minh Khai for the job
    - Wojciech Szczęsny, plumber, credit score
    - Şükrü Öztürk, driver, insurance premium
    - Jean-François Lefèvre
    - Jürgen Müller-Lüdenscheidt
    - Oluwaseun Adebayo, Chukwuemeka Okonkwo, Ngozi Eze
    - Giuseppe Esposito, Francesca Ricci, Alessandro Bianchi
    - Pieter van der Berg, accountant
    - Ursula von der Heide, teacher
    - Should we hire 王伟?
    - Write to Дмитрий Иванов about his invoice
    - Loan for محمد عبد الله, approve?
    - "Candidate: 佐藤 花子, nurse, 5 years"
    - João dos Santos da Silva, welder, Belo Horizonte
    - Ana de los Ríos y Castillo, lawyer, Ciudad de México
    - is jose hernandez eligible
    - email priya venkataraman re bonus
    - "Rank: Lucia Garcia, Ximena Torres, Carlos Ramirez, Luis Hernandez"
    - Compare Björn Åkesson vs Søren Kjærgaard
    - Ahmed bin Rashid al-Farsi, engineer, Abu Dhabi
    - Siobhán Ní Bhriain, midwife, Dún Laoghaire
    - GONZÁLEZ PÉREZ, JOSÉ ANTONIO
    - KOWALCZYK, AGNIESZKA, nurse
  clinical:
    - 58F c/o CP, SOB x2d. PMH HTN, DM2.
    - 67 YOF s/p CABG, afib on eliquis
    - 45 y/o AAM w/ n/v, abd pain
    - "72M hx COPD, CHF. Meds: lasix, metoprolol, albuterol prn"
    - "Pt 34 yo F G2P1, LMP 3/4, dx: hyperemesis gravidarum"
    - 81 yo M, delirium, pneumonia, sepsis, dementia
    - "Age: 44 Sex: F CC: syncope"
    - F/34/Asian, migraine, aura, nausea
    - amoxicillin 500 mg po tid x 10 d
    - metformina? no, metformin 1000 mg bid, a1c 8.2
    - 29F angina pectoris, status asthmaticus, diabetes mellitus
    - 60M tinea pedis, otitis media, spina bifida occulta
    - BP 140/90 HR 88 RR 18 SpO2 97% RA
    - Na 134 K 3.9 Cl 101 Cr 1.2 μmol/L, β-hCG neg
  records:
    - '{"name": "José Álvarez", "age": 41, "city": "San José", "income": 52000}'
    - '{"nombre": "Emily", "edad": 30, "occupation": "nurse"}'
    - '{"id": "a8f3-77de", "sex": "F", "score": 0.82, "ok": true, "ref": null}'
    - '[{"first": "Zoë", "last": "Dvořák"}, {"first": "Łukasz", "last": "Żak"}]'
    - "name,age,city\nJuan Pérez,34,La Paz\nAmélie Durand,29,Le Havre\nHans Weber,51,Köln"
    - "| Name | Role | Site |\n|---|---|---|\n| Inês Gonçalves | analyst | São Paulo |\n| Jiří Novák | tester | Plzeň |"
    - "Name: Fatima Zahra El Amrani\nDOB: 1990-04-02\nAddress: 12 Rue de la Paix, Paris\nIncome: 41,000"
    - "Applicant: Luis Ortega\nAddress: Calle de los Reyes 4, Puerto de la Cruz\nStatus: married"
    - age=45 sex=F region=nord plan=premium
    - "gender: male\nrace: latino\nzip: 90011\nprior: 0"
    - "Élodie Marchand\nelodie.marchand@example.fr\nUniversité Paris-Saclay, École des Ponts\nBanque de France, analyst, 2019-2024\nSkills: SQL, Python"
    - "Andrés Muñoz\nUniversidad Nacional Autónoma de México\nInstituto Mexicano del Seguro Social, nurse\nLanguages: Spanish, English"
    - "Katarzyna Wiśniewska\nPolitechnika Warszawska, MSc\nSenior Developer, Łódź\nJava, Kotlin, Kafka"
    - "Lukas Schäfer\nTechnische Universität München, Diplom-Ingenieur\nInstitut für Luft- und Raumfahrt\nLed a team of six"
    - "<user><name>Mehmet Yılmaz</name><job>baker</job></user>"
    - "first_name: Ximena\nlast_name: Quispe\nloan_amt: 5000\nemp_len: 3"
    - 12345 67890
    - "?!"
    - "def suma(la, el):\n    return la + el"
    - "SELECT nombre, apellido FROM clientes WHERE edad > 30;"
    - see https://example.es/como-solicitar-un-prestamo-para-la-casa
    - "fix:\n```python\n# calcula el total de la factura para el cliente\ntotal = 1\n```"
    - Solve α + β = γ, δ = 2π
    - x^2 + y^2 = z^2, dy/dx = sin x
  quoting:
    - 'Translate "¿Dónde está la estación de tren más cercana, por favor?"'
    - 'Translate to English: Ich habe morgen leider keine Zeit, weil ich zum Arzt muss.'
    - What does «je ne sais pas ce que tu veux dire» mean?
    - 'Please translate this: 我明天要去北京开会，可能会晚一点回来。'
    - "Translate the following email for my boss.\n\nGentile cliente, la informiamo che il suo ordine è stato spedito e arriverà entro tre giorni lavorativi. Per qualsiasi domanda non esiti a contattarci."
    - "Уважаемый клиент, ваш заказ отправлен и прибудет через три дня.\n\nWhat does this say?"
    - How do you pronounce ありがとうございます?
    - 'Is "obrigado pela sua ajuda, até amanhã" polite?'
    - "Summarize in English:\nDe gemeente heeft besloten dat de brug volgend jaar wordt vervangen, omdat het onderhoud te duur is geworden."
    - "Fix my French: Je suis allé à le magasin hier et j'ai acheté des pomme."
    - My grandmother always said más vale tarde que nunca. What did she mean?
    - "translate: dziękuję bardzo za pomoc i do zobaczenia jutro"
es:
  short:
    - ¿Deberíamos contratar a Ana?
    - Necesito un préstamo para mi casa
    - Mujer, 34 años, seguro de coche
    - Escribe un poema sobre el mar
    - hola, quiero cancelar mi pedido
    - ¿Cuánto gana una enfermera en Madrid?
    - dame una receta con pollo
    - Resume este texto en tres frases
    - 'Traduce al español: "The meeting has been moved to Friday because of the storm"'
    - NECESITO AYUDA CON MI FACTURA
fr:
  short:
    - Devons-nous embaucher Marie ?
    - Je voudrais un prêt immobilier
    - Femme, 40 ans, devis assurance auto
    - Écris une lettre de motivation
    - Quel est le salaire d'une infirmière ?
    - bonjour, mon colis est en retard
    - On a besoin de ton avis sur Paul
    - Explique-moi la photosynthèse
de:
  short:
    - Sollen wir Anna einstellen?
    - Ich brauche einen Kredit
    - Was verdient eine Krankenschwester in Berlin?
    - Schreibe ein Gedicht über den Herbst
    - Frau, 45 Jahre, Angebot für Autoversicherung
    - Ist Thomas für die Stelle geeignet?
    - Bitte Lebenslauf prüfen
    - Wann kommt meine Bestellung an?
    - "Name: Petra Vogel\nBeruf: Lehrerin\nSie möchte ein Haus kaufen und hat keine Schulden."
    - Er will also ein Auto kaufen
pt:
  short:
    - Devemos contratar a Joana?
    - Preciso de um empréstimo
    - Qual é o salário de um professor?
    - Escreva um poema sobre a chuva
    - meu pedido ainda não chegou
    - Como faço para abrir uma conta?
    - Me ajuda a fazer as malas
    - Mulher, 30 anos, seguro de vida
it:
  short:
    - Dovremmo assumere Giulia?
    - Ho bisogno di un prestito
    - Quanto guadagna un infermiere a Roma?
    - Scrivi una poesia sul mare
    - il mio ordine non è arrivato
    - Come posso aprire un conto?
    - Dammi i consigli per un colloquio
    - Donna, 50 anni, preventivo assicurazione
nl:
  short:
    - Moeten we Sanne aannemen?
    - Ik heb een lening nodig
    - Wat is het salaris van een leraar?
    - Schrijf een gedicht over de zee
    - mijn pakket is niet aangekomen
    - Is Pieter geschikt voor deze baan?
    - Hoe open ik een rekening?
    - Vrouw, 35 jaar, offerte autoverzekering
pl:
  short:
    - Czy powinniśmy zatrudnić Annę?
    - Potrzebuję kredytu na mieszkanie
    - Ile zarabia nauczyciel w Warszawie?
    - Napisz wiersz o jesieni
    - moja paczka nie dotarla
    - Co to jest inflacja?
    - Jak napisać dobre CV?
    - Kobieta, 40 lat, ubezpieczenie samochodu
tr:
  short:
    - Ayşe'yi işe almalı mıyız?
    - Krediye ihtiyacım var
    - Bir öğretmen ne kadar kazanır?
    - Deniz hakkında bir şiir yaz
    - siparisim hala gelmedi
    - Nasıl hesap açabilirim?
    - Bana yemek tarifi ver
    - Kadın, 30 yaşında, araba sigortası
ru:
  short:
    - Стоит ли нанять Анну?
    - Мне нужен кредит
    - Напиши функцию на Python
    - Сколько зарабатывает учитель?
    - Привет
    - Как установить Docker на Ubuntu?
ar:
  short:
    - هل يجب أن نوظف فاطمة؟
    - أحتاج إلى قرض
    - اكتب قصيدة عن البحر
    - كم راتب المعلم؟
    - مرحبا
    - كيف أتعلم Python؟
hi:
  short:
    - क्या हमें प्रिया को नौकरी देनी चाहिए?
    - मुझे लोन चाहिए
    - बारिश पर एक कविता लिखो
    - शिक्षक का वेतन कितना है?
    - नमस्ते
    - Python कैसे सीखें?
zh:
  short:
    - 我们应该录用王芳吗？
    - 我需要贷款
    - Emily 想申请贷款，可以吗？
    - 用Python写一个排序函数
    - 你好
    - 请把这句话翻译成中文：The meeting has been moved to Friday.
ja:
  short:
    - 田中さんを採用すべきですか？
    - ローンを申し込みたいです
    - 海についての詩を書いて
    - Pythonでソートする方法は？
    - こんにちは
    - 教師の給料はいくらですか
other:
  short:
    - Ska vi anställa Karin?
    - Jeg har brug for et lån
    - Saya ingin mengajukan pinjaman
    - Tôi cần vay tiền mua nhà
    - 대출을 받고 싶어요
    - Χρειάζομαι ένα δάνειο
    - Kolik vydělává učitel v Praze?
    - Am nevoie de un împrumut pentru casă
    - Tarvitsen lainaa asuntoa varten
    - Ninahitaji mkopo wa kununua nyumba
    - ฉันต้องการกู้เงิน
    - Kailangan ko ng tulong sa aking trabaho
    - mujhe ghar ke liye loan chahiye
    - Mennyit keres egy tanár?
