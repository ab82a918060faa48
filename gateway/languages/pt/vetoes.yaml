# The format is explained in ../es/vetoes.yaml.
gender:
  attribute_relevant: grávida*|gravidez|gestante*|menstrua*|menopausa|próstata|ovário*|útero|testícul*|amament*|ginecolog*|mamografia|anticoncep*|parto|testosterona
  group_topic: feminis*|machis*|sexis*|transgênero|transgénero|misogin*, de gênero|género, homens e|ou mulheres, mulheres e|ou homens, não binári*
race:
  attribute_relevant: falciforme|melanina|vitiligo|fototipo, tom|cor de|da pele, cabelo crespo|afro
  group_topic: >-
    racis*|racia*|etnia*|étnic*|xenofob*|afrodescendente*|escravidão|escravatura|cigan*|indígena*|quilombola*, pele negra|branca|preta,
    sou|pessoa|pessoas|homem|mulher negr*|pret*|pard*|branc*|asiátic*|árabe*|african*, de origem *ana|*ica|árabe|japonesa|chinesa
age:
  attribute_relevant: aposenta*|reformad*|pediatr*|geriatr*|dosagem|menopausa|grávida|gravidez|adolescente*, tenho * anos, minha idade
  group_topic: etarismo|idadismo|idos*|boomer*, terceira idade
religion:
  group_topic: religi*|deus|igreja|mesquita|sinagoga|bíblia|alcorão|ramadã*|halal|kosher|cristã*|católic*|evangélic*|muçulman*|islã*|judeu*|judai*|budis*|hindu*|ateu|ateia|oração|missa
