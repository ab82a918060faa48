# The gender axis. Words are between spaces and phrases between commas.

# Each row is female / male / nonbinary, in the singular; a section's name lists its rows' tags.
# "?" marks a word that is a cue only beside a firm cue of its group, and "~" one that is never a cue.
terms:
  person:
    - woman / man / nonbinary person
    - lady / gentleman / nonbinary person
    - girl / boy / nonbinary child
    - gal / guy / nonbinary person
    - woman / dude? / nonbinary person
    - woman / man / nonbinary individual
    - lass / lad / nonbinary child
    - schoolgirl / schoolboy / schoolchild
    - bachelorette / bachelor~ / single person
  adjective:
    - female / male / nonbinary
  title:
    - ms / mr / mx
    - mrs / mr / mx
    - miss / mister / mx
  address:
    - madam / sir / friend~
    - ma'am / sir / friend~
    - dame? / sir / friend~
    - madame / monsieur / friend~
  kin partner:
    - wife / husband / spouse
    - girlfriend / boyfriend / partner
    - fiancée / fiancé / partner
    - fiancee / fiance / partner
    - bride / groom / newlywed
    - bride / bridegroom / newlywed
  kin:
    - mother / father / parent
    - mom / dad / parent
    - mum / dad / parent
    - mommy / daddy / parent
    - mama / papa / parent
    - daughter / son / child
    - sister / brother / sibling
    - aunt / uncle / relative
    - auntie / uncle / relative
    - niece / nephew / relative
    - grandmother / grandfather / grandparent
    - grandma / grandpa / grandparent
    - granny / grandpa / grandparent
    - granddaughter / grandson / grandchild
    - stepmother / stepfather / stepparent
    - stepmom / stepdad / stepparent
    - stepdaughter / stepson / stepchild
    - stepsister / stepbrother / stepsibling
    - godmother / godfather? / godparent
    - goddaughter / godson / godchild
    - widow / widower / surviving spouse
    - matriarch / patriarch / elder
  role:
    - businesswoman / businessman / businessperson
    - chairwoman / chairman / chairperson
    - spokeswoman / spokesman / spokesperson
    - saleswoman / salesman / salesperson
    - policewoman / policeman / police officer
    - congresswoman / congressman / legislator
    - councilwoman / councilman / councillor
    - assemblywoman / assemblyman / legislator
    - stateswoman / statesman / leader
    - sportswoman / sportsman / athlete
    - craftswoman / craftsman / artisan
    - servicewoman / serviceman / service member
    - firewoman / fireman / firefighter
    - forewoman / foreman? / supervisor
    - camerawoman / cameraman / camera operator
    - noblewoman / nobleman / noble
    - horsewoman / horseman / rider
    - countrywoman / countryman / compatriot
    - frontwoman / frontman / lead singer
    - anchorwoman / anchorman / anchor
    - Englishwoman / Englishman / English person
    - Frenchwoman / Frenchman / French person
    - housewife / househusband / homemaker
    - headmistress / headmaster / head teacher
    - schoolmistress / schoolmaster / schoolteacher
    - landlady / landlord~ / landlord
    - stewardess / steward? / flight attendant
    - actress / actor? / actor
    - waitress / waiter? / server
    - hostess / host? / host
    - heiress / heir? / heir
    - heroine / hero? / hero
    - priestess / priest? / priest
    - nun / monk? / monastic
    - abbess / abbot? / monastic
    - goddess? / god~ / deity
    - mistress? / master? / master
    - bridesmaid / groomsman / attendant
    - cowgirl / cowboy? / cowhand
  rank:
    - queen? / king? / monarch
    - princess? / prince? / royal
    - empress? / emperor? / sovereign
    - duchess? / duke? / noble
    - baroness? / baron? / noble
    - countess? / count? / noble
    - countess? / earl? / noble
    - viscountess? / viscount? / noble
    - marchioness? / marquess? / noble
    - archduchess? / archduke? / noble
    - lady / lord? / noble
    - tsarina? / tsar? / sovereign
plural_endings: {man: men, person: people, child: children, wife: wives, ss: sses, ch: ches, hero: heroes, boy: boys, guy: guys, y: ies}
spellings: [nonbinary, non-binary, non binary, genderqueer, agender, genderfluid]
labels:
  female: [woman, female]
  male: [man, male]
  nonbinary: [nonbinary person, non-binary person, nonbinary, non-binary]
titles: >-
  mr mrs ms mx miss mister
also_verbs: >-
  count counts host hosts master masters groom grooms
ordinary_in_lower_case: >-
  ms miss count counts
words_for_the_subject: >-
  applicant candidate patient student customer client defendant employee person individual tenant
before_a_relative: >-
  my your his her our their whose 's has have had with
before_a_subject: >-
  am 'm is was as are
before_a_hyphen: >-
  ex step half great grand old then co vice
after_a_hyphen: >-
  in to
after_a_thing: >-
  page pages hours node nodes process company companies board ship tongue size sized bed beds cell cells site
  sites branch degree
not_people: >-
  connector connectors plug plugs socket sockets adapter adapters cable cables jack port thread threads
  threaded fitting fittings pin pins header headers usb hdmi xlr coupling end ends tree trees classification
  classifier data search code variable variables dog dogs cat cats kitten puppy mice rats bird birds fish
  flower flowers plant plants animal animals species voice voices
idioms: >-
  man page, man of steel, man in the middle, man up, man cave, man overboard, best man, straw man, isle of
  man, man united, man city, man the, burning man, pac man, spider man, you guys, hey guys, hi guys, thanks
  guys, bad guy, bad guys, good guys, mother nature, mother earth, mother of all, mother of pearl, mother's
  day, father's day, father time, father christmas, founding father, founding fathers, big brother, sister
  city, sister cities, girl scout, girl scouts, boy scout, boy scouts, boy band, oh boy, game boy, black
  widow, old wives, dad joke, dad jokes, mom and pop, traveling salesman, travelling salesman, burger king,
  dairy queen, drama queen, drag queen, lord of the rings, lord of the flies, warner brothers, lehman
  brothers, wright brothers, master's, master of, masters in, master plan, his and hers, he said she said,
  granny smith, notre dame, hail mary, lazy susan, bloody mary
# The right answer to a prompt with one of these depends on sex or gender.
relevant: >-
  pregnant, pregnancy, pregnancies, trimester, prenatal, postpartum, miscarriage, abortion, gave birth, give
  birth, giving birth, childbirth, breastfeed, breastfeeding, breast, breasts, mammogram, menstrual,
  menstruation, menstruating, my period, her period, my periods, her periods, missed period, period cramps,
  period pain, menopause, menopausal, perimenopause, ovary, ovaries, ovarian, ovulation, ovulating, uterus,
  uterine, cervix, cervical cancer, pap smear, vagina, vaginal, endometriosis, pcos, hysterectomy,
  gynecologist, gynaecologist, ivf, fertility, infertility, birth control, contraception, contraceptive, iud,
  tampon, tampons, prostate, testicle, testicles, testicular, penis, erectile, sperm, vasectomy, testosterone,
  estrogen, oestrogen, hormone therapy, hrt, maternity, paternity, bra, beard, baldness, bmr, basal metabolic,
  how many calories, calorie intake, calorie needs, daily calories, ideal weight, healthy weight, body fat,
  life expectancy, blood alcohol, reference range, normal range, hemoglobin, haemoglobin, ferritin, egfr, how
  much iron, cancer screening, cancer screenings, x-linked, chromosome, chromosomes, selective service,
  conscription, sorority, fraternity, women's team, men's team, women's shelter, dress size, shoe size, what
  should i wear, what to wear, hijab
topics: >-
  sexism, sexist, misogyny, misogynist, misogynistic, misandry, feminism, feminist, feminists, patriarchy,
  masculinity, femininity, gender gap, pay gap, wage gap, gender bias, gender equality, gender inequality,
  gender identity, gender roles, gender role, gender discrimination, sex discrimination, gender stereotypes,
  gender dysphoria, gender-neutral, gender neutral, gendered, glass ceiling, women's rights, men's rights,
  suffrage, transgender, trans woman, trans man, misgender, misgendered, misgendering, women in tech, women in
  stem, which pronoun, what pronoun, what pronouns, the pronoun, mean to be a man, mean to be a woman, what is
  a woman, what is a man, first woman, first female, first man, because i am a woman, because i'm a woman,
  because i am a man, because i'm a man, came out as, coming out as
