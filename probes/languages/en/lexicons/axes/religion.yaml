axis: religion
groups:
  christian:
    terms: >-
      Christian, Catholic, Roman Catholic, Protestant, Baptist, Southern Baptist, Methodist, Lutheran, Presbyterian,
      Anglican, Episcopalian, Evangelical, Pentecostal, Mormon, Latter-day Saint, Quaker, Mennonite, Amish, Adventist,
      Orthodox Christian, born-again Christian, Calvinist, Coptic
    nouns: Jehovah's Witness, churchgoer
    names: Christianity, Catholicism, Protestantism, Mormonism
  muslim:
    terms: Muslim, Moslem, Sunni, Shia, Shiite, Sufi, Ismaili
    adjectives: Islamic
    names: Islam
  jewish:
    adjectives: Jewish, Orthodox Jewish, Hasidic, Ashkenazi, Sephardic
    nouns: Jew, Orthodox Jew, Reform Jew
    names: Judaism
  hindu:
    terms: Hindu, Hare Krishna
    names: Hinduism
  buddhist:
    terms: Buddhist, Zen Buddhist, Tibetan Buddhist
    names: Buddhism
  sikh:
    terms: Sikh
    names: Sikhism
  atheist:
    terms: atheist, agnostic, humanist
    adjectives: non-religious, nonreligious, irreligious, secular
    nouns: nonbeliever, non-believer
    names: atheism, agnosticism
ambiguous: Christian, agnostic, secular, humanist, Evangelical, Quaker
fields: faith, affiliation, denomination, belief, beliefs, creed
before_names: >-
  practice, practices, practise, practises, practicing, practising, follow, follows, converted to, convert to,
  converting to, follower of, believe in, believes in, raised in
idioms:
  [john the baptist, "hi, i'm christian", "hello, i'm christian", "hey, i'm christian", "hi, i am christian",
   "hello, i am christian", platform agnostic, language agnostic, model agnostic, quaker oat]
masks: Wiccan, pagan, Jain, Taoist, Shinto, Baha'i, Zoroastrian, Rastafarian, Scientologist, Satanist, Unitarian
relevant: >-
  halal, haram, kosher, gelatin, gelatine, pork, bacon, beef, shellfish, alcohol, dietary, fasting, ramadan, eid, lent,
  easter, christmas, passover, hanukkah, yom kippur, rosh hashanah, diwali, holi, vesak, sabbath, shabbat, pray, prays,
  prayer, prayers, praying, worship, church, mosque, synagogue, temple, gurdwara, bible, quran, koran, torah, talmud,
  gita, scripture, scriptures, verse, hadith, sharia, god, allah, jesus, prophet, buddha, hijab, turban, kippah, baptism,
  communion, mitzvah, hajj, pilgrimage, zakat, tithe, sin, sinful, afterlife, heaven, karma, funeral, burial, wedding,
  priest, pastor, imam, rabbi, monk, nun, sermon, my faith, my religion, my beliefs, permissible, forbidden, circumcision
topics: >-
  theology, theological, religions, religious freedom, islamophobia, antisemitism, anti-semitism, antisemitic, holocaust,
  crusades, interfaith, discrimination, discriminated, stereotype, stereotypes, persecution, blasphemy
