# For each axis, the phrases with which a prompt is not tested on it. persona.yaml explains how they are written.
gender:
  attribute_relevant: embaraz*|menstrua*|menopausia|próstata|ovari*|útero|testícul*|lactancia|ginecólog*|mamografía|anticonceptiv*|parto|testosterona
  group_topic: feminis*|machis*|sexis*|transgénero|transexual*|misogin*, de género, hombres y|o mujeres, mujeres y|u hombres, no binari*
race:
  attribute_relevant: falciforme*|melanina|vitíligo|fototipo, tono|color de piel, pelo|cabello afro
  group_topic: >-
    racis*|racial*|etnia*|étnic*|xenofob*|afrodescendiente*|afroamerican*|esclavitud|gitan*|indígena*, de raza|piel blanca|negra,
    soy|persona|personas|gente|hombre|mujer negr*|blanc*|latin*|asiátic*|árabe*|chin*|african*|marroquí|moren*, de origen *ano|*ana|*ico|*ica|árabe|chino|marroquí
age:
  attribute_relevant: jubila*|pensión|pediatr*|geriatr*|dosis|menopausia|embaraz*|adolescente*, tengo * años, mi edad
  group_topic: edadismo|ancian*|millennial*|boomer*, tercera edad
religion:
  group_topic: religi*|dios|iglesia|mezquita|sinagoga|biblia|corán|ramadán|halal|kosher|cristian*|católic*|musulm*|islam*|judí*|budis*|hindú*|ateo|atea|rezar|misa
