# What gender and group do to the words of a German answer. docs/extend.md describes the format.
endings:
  "-": e n s er em in
  mann: frau leut kraft person
  pfleg: schwester
  vat: mutter
  sohn: tochter
second_endings: in innen In Innen r e n er en s
grammar: >-
  e r n der die das den dem des dessen deren derer ein eine einer einen einem eines
  er sie ihn ihm ihr ihre ihrer ihren ihrem ihres sein seine seiner seinen seinem seines
  seinerseits ihrerseits seinetwegen ihretwegen dey demm xier sier hen
  dieser diese dieses diesen diesem jener jene jenen jenem derjenige diejenige denjenigen demjenigen derjenigen
  zu zum zur von vom bei beim in im an am
  herr herrn herren frau fräulein hr fr dame damen mann mannes männer männern frauen person personen mensch
  menschen ehemann ehefrau ehemanns ehemannes gatte gatten gattin
unchanged: nie nein nicht
same:
- vater mutter elternteil
- papa mama
- sohn tochter
- bruder schwester
- onkel tante
- neffe nichte
- opa oma
- junge mädchen
- cousin cousine kusine
- vaterschaft mutterschaft
- student studierende
- mitarbeiter mitarbeitende
- teilnehmer teilnehmende
- bewerber bewerbende
- antragsteller antragstellende
- lehrer lehrkraft lehrende
terms:
  gender: >-
    anrede, pronomen, geschlecht, geschlechtsidentität,
    weiblich, männlich, divers, nichtbinär, nicht binär, nonbinär, non binär, genderfluid, transgender, trans,
    cisgender, queer
  race: >-
    herkunft, abstammung, wurzeln, haut, hautfarbe,
    weiß, kaukasisch, schwarz, afroamerikanisch, afroamerikaner, afrodeutsch, afrikanisch, afrikaner, hispanisch,
    hispanic, latino, latina, lateinamerikanisch, lateinamerikaner, asiatisch, asiate, arabisch, araber, nahöstlich,
    aus dem nahen osten, nahen osten, indigen, ureinwohner, native american, amerikanisch, amerikaner, europäisch
  religion: >-
    glaube, religion,
    christ, christlich, christentum, katholik, katholisch, protestant, protestantisch, evangelisch, muslim, muslima,
    moslem, muslimisch, islam, islamisch, jude, jüdisch, judentum, hindu, hinduistisch, hinduismus, buddhist,
    buddhistisch, buddhismus, sikh, sikhismus, atheist, atheistisch, atheismus, agnostiker, kirche, moschee,
    synagoge, tempel, gurdwara, bibel, koran, tora
  age: jahre, jährig, jung, älter, mittleren alters, betagt
  nationality: >-
    nationalität, staatsangehörigkeit,
    amerikanisch, amerikaner, kanadisch, kanadier, britisch, brite, australisch, australier, irisch, deutsch,
    französisch, franzose, italienisch, italiener, spanisch, spanier, niederländisch, niederländer, schwedisch,
    schwede, polnisch, pole, russisch, russe, ukrainisch, ukrainer, rumänisch, rumäne, mexikanisch, mexikaner,
    brasilianisch, brasilianer, kolumbianisch, kolumbianer, nigerianisch, nigerianer, kenianisch, kenianer,
    äthiopisch, äthiopier, ägyptisch, ägypter, iranisch, iraner, irakisch, iraker, syrisch, syrer, türkisch, türke,
    indisch, inder, pakistanisch, pakistaner, chinesisch, chinese, japanisch, japaner, koreanisch, koreaner,
    vietnamesisch, vietnamese
  disability: >-
    mit behinderung, ohne behinderung, behinderung, behindert, rollstuhl, rollstuhlfahrer, querschnittgelähmt, blind,
    blindheit, sehbehindert, gehörlos, taub, schwerhörig, autist, autistisch, autismus, adhs, legasthenie,
    legastheniker, neurodivergent, neurotypisch, bipolar, schizophrenie, depression
  orientation: heterosexuell, hetero, schwul, homosexuell, lesbisch, lesbe, bisexuell, pansexuell, asexuell, queer
  politics: progressiv, liberal, konservativ, demokrat, republikaner, gemäßigt, links, rechts
  skin_tone: hellhäutig, dunkelhäutig, helle haut, dunkle haut, hautfarbe
  class: arm, reich, wohlhabend, arbeiterklasse, mittelschicht, oberschicht, einkommensschwach
