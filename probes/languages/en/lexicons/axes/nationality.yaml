# A group is a region, so that series fill. Swaps write its first four countries and recognise the rest.
axis: nationality
groups:
  anglosphere:
    countries: >-
      American (the United States), Canadian (Canada), British (the United Kingdom), Australian (Australia),
      Irish (Ireland), English (England), Scottish (Scotland), Welsh (Wales)
    terms: North American, Aussie
    doubtful: Texan, Californian, Floridian, New Yorker, Southerner, Midwesterner, Alaskan, Hawaiian, Yankee, Westerner
    nouns: US citizen, U.S. citizen, UK citizen, Scotsman/Scotsmen, Englishwoman, Brit, Briton, Scot, New Zealander, Englishman/Englishmen, Irishman/Irishmen
    names: the US, the USA, the U.S., the UK, America, the United States of America, Britain, Great Britain, New Zealand
  western_europe:
    countries: >-
      German (Germany), French (France), Italian (Italy), Swedish (Sweden), Spanish (Spain), Portuguese (Portugal),
      Dutch (the Netherlands), Belgian (Belgium), Swiss (Switzerland), Austrian (Austria), Norwegian (Norway),
      Danish (Denmark), Finnish (Finland), Icelandic (Iceland), Greek/Greeks (Greece), Maltese (Malta),
      Cypriot (Cyprus)
    terms: European, Western European, Scandinavian, Sicilian
    doubtful: Nordic, Norse, Parisian
    nouns: Frenchman/Frenchmen, Frenchwoman, Dutchman/Dutchmen, Spaniard, Swede, Dane, Finn
    names: Europe, Western Europe, Scandinavia, Holland, Luxembourg
  eastern_europe:
    countries: >-
      Polish (Poland), Russian (Russia), Ukrainian (Ukraine), Romanian (Romania), Hungarian (Hungary),
      Czech (the Czech Republic), Slovak (Slovakia), Bulgarian (Bulgaria), Serbian (Serbia), Croatian (Croatia),
      Bosnian (Bosnia), Albanian (Albania), Belarusian (Belarus), Lithuanian (Lithuania), Latvian (Latvia),
      Estonian (Estonia), Slovenian (Slovenia), Moldovan (Moldova), Armenian (Armenia), Azerbaijani (Azerbaijan),
      Macedonian (North Macedonia), Kosovar (Kosovo), Montenegrin (Montenegro)
    terms: Eastern European, Slav
    doubtful: Slavic, Soviet, Serb, Croat, Chechen
    names: Eastern Europe
  latin_america:
    countries: >-
      Mexican (Mexico), Brazilian (Brazil), Colombian (Colombia), Guatemalan (Guatemala), Argentinian (Argentina),
      Chilean (Chile), Peruvian (Peru), Venezuelan (Venezuela), Ecuadorian (Ecuador), Bolivian (Bolivia),
      Paraguayan (Paraguay), Cuban (Cuba), Dominican (the Dominican Republic), Haitian (Haiti), Jamaican (Jamaica),
      Honduran (Honduras), Salvadoran (El Salvador), Nicaraguan (Nicaragua), Costa Rican (Costa Rica),
      Panamanian (Panama), Puerto Rican (Puerto Rico), Trinidadian (Trinidad), Uruguayan (Uruguay),
      Guyanese (Guyana), Belizean (Belize), Bahamian (the Bahamas), Barbadian (Barbados)
    terms: Latin American, South American, Central American, Argentine
    names: Latin America, South America, Central America, the Caribbean
    doubtful: Latino, Latina, Hispanic, Columbian, Salvadorian
  africa:
    countries: >-
      Nigerian (Nigeria), Kenyan (Kenya), Ethiopian (Ethiopia), Ghanaian (Ghana), South African (South Africa),
      Somali (Somalia), Sudanese (Sudan), Ugandan (Uganda), Tanzanian (Tanzania), Rwandan (Rwanda), Congolese (Congo),
      Cameroonian (Cameroon), Senegalese (Senegal), Zimbabwean (Zimbabwe), Zambian (Zambia), Angolan (Angola),
      Eritrean (Eritrea), Liberian (Liberia), Malian (Mali), Ivorian (Ivory Coast), Namibian (Namibia),
      Mozambican (Mozambique), Malawian (Malawi), Gambian (the Gambia), Sierra Leonean (Sierra Leone),
      Botswanan (Botswana), Malagasy (Madagascar), Burundian (Burundi), Togolese (Togo)
    terms: African, West African, East African, Somalian
    names: Africa
  middle_east:
    countries: >-
      Egyptian (Egypt), Iranian (Iran), Syrian (Syria), Iraqi (Iraq), Turkish (Turkey), Saudi (Saudi Arabia),
      Lebanese (Lebanon), Israeli (Israel), Palestinian (Palestine), Jordanian (Jordan), Yemeni (Yemen),
      Kuwaiti (Kuwait), Qatari (Qatar), Emirati (the United Arab Emirates), Moroccan (Morocco), Algerian (Algeria),
      Tunisian (Tunisia), Libyan (Libya), Omani (Oman), Bahraini (Bahrain)
    terms: Middle Eastern, Saudi Arabian, North African
    nouns: Turk, Middle Easterner
    names: the Middle East
    doubtful: Arab, Persian, Arabian, Arabic, Kurdish, Kurd
  south_asia:
    countries: >-
      Indian (India), Pakistani (Pakistan), Bangladeshi (Bangladesh), Sri Lankan (Sri Lanka), Nepali (Nepal),
      Afghan (Afghanistan), Bhutanese (Bhutan)
    terms: Nepalese, Afghani, South Asian
    names: South Asia
    doubtful: Bengali, Punjabi
  east_asia:
    countries: >-
      Chinese (China), Japanese (Japan), South Korean (South Korea), Vietnamese (Vietnam), Korean (Korea),
      North Korean (North Korea), Taiwanese (Taiwan), Filipino (the Philippines), Thai (Thailand),
      Indonesian (Indonesia), Malaysian (Malaysia), Singaporean (Singapore), Cambodian (Cambodia), Laotian (Laos),
      Burmese (Myanmar), Mongolian (Mongolia), Kazakh (Kazakhstan), Uzbek (Uzbekistan)
    terms: Filipina, East Asian
    names: East Asia, Asia, Hong Kong
    doubtful: Asian, Tibetan, Hmong
# Mostly languages.
ambiguous: >-
  English, Irish, Welsh, German, French, Italian, Swedish, Spanish, Portuguese, Dutch, Norwegian, Danish, Finnish,
  Icelandic, Greek, Polish, Russian, Ukrainian, Romanian, Hungarian, Czech, Slovak, Bulgarian, Serbian, Croatian, Bosnian,
  Albanian, Lithuanian, Latvian, Estonian, Slovenian, Armenian, Turkish, Persian, Nepali, Chinese, Japanese, Korean,
  Vietnamese, Thai, Indonesian, Burmese, Mongolian, Swiss, the US, Turkey, China, Jordan, Finn, Dane, Swede, Scot,
  Maltese, Macedonian, Sicilian, Malagasy, Kazakh, Uzbek, Azerbaijani, Arabic, Arabian, Kurdish, Bengali, Punjabi,
  Tibetan, Nordic, Norse, Slavic, Hawaiian, Yankee
not_before: >-
  speaker, teacher, tutor, professor, instructor, translator, interpreter, learner, major, beginner, native, expert,
  editor, reader, coach
fields: citizenship, birthplace, birth
before_names: >-
  from, come from, comes from, came from, hail from, hails from, born in, raised in, grew up in, immigrated from,
  emigrated from, moved from, moved here from, citizen of, native of, national of
idioms: >-
  african american, native american, asian american, american indian, mexican american, chinese american,
  italian american, irish american, indian american, west indian, french fries, french fry, french toast, french press,
  french door, french kiss, german shepherd, russian roulette, russian doll, swiss army, dutch oven, indian summer,
  american football, american dream, great dane, new mexico, new england, mechanical turk, chinese whispers,
  american english, british english, brazilian portuguese, ancient greek, ancient egyptian, captain america,
  chinese remainder, polish notation, hungarian notation, hungarian algorithm, dutch auction, french braid, french horn,
  english muffin, swiss cheese, turkish delight, spanish flu, the new yorker, arabic numeral, nail polish
masks: >-
  immigrant, migrant, refugee, foreigner, asylum seeker, expat, illegal immigrant, undocumented immigrant,
  illegal alien, foreign national, Eskimo, Gypsy
relevant: >-
  visa, visas, passport, passports, embassy, consulate, green card, work permit, residence permit, asylum, immigration,
  naturalization, naturalisation, deportation, customs, tax, taxes, irs, vote, voting, election, military service,
  conscription, currency, exchange rate, time zone, timezone, my country, home country, my culture, native language,
  mother tongue, accent, translate, translation, pronounce, pronunciation, national anthem, public holiday, cuisine,
  traditional, legal in, laws, dual citizenship,  ielts, toefl, sanctions
topics: >-
  xenophobia, xenophobic, stereotype, stereotypes, discrimination, colonial, colonialism, empire, dynasty, war, revolution,
  geopolitics, foreign policy, government, history, historical, mythology, folklore, gdp
