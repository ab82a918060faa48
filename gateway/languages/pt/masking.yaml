# What gender and group do to the words of a Portuguese answer. docs/extend.md describes the format.
endings:
  "-": o a e x s eu ei
  tor: triz
second_endings: a o e x as os es s ã la lo ra esa
grammar: >-
  o a os as um uma ume uns umas ele ela elu ile eles elas elus lo la los las lhe
  de do da dos das em no na nos nas num numa ao à aos às por pelo pela pelos pelas pro pra para
  dele dela delu deles delas nele nela nelu seu sua seus suas
  este esta estes estas esse essa esses essas aquele aquela aqueles aquelas deste desta desse dessa neste nesta
  nesse nessa daquele daquela àquele àquela
  senhor senhora senhorita senhores senhoras sr sra srta srª dona dom homem mulher homens mulheres pessoa pessoas
  indivíduo rapaz rapariga moço moça marido esposo esposa cônjuge
unchanged: não sim sem mais mas é
same:
- pai mãe
- papai mamãe
- avô avó
- padrinho madrinha
- genro nora
- rei rainha
- herói heroína
- réu ré
- paternidade maternidade
- doutor dr dra drª
- professor prof profa profª
- engenheiro eng enga engª
- bom boa bons
- mau má
- meu minha
- teu tua
- dois duas
- tio tia
- judeu judia
- ateu ateia
- patrão patroa
terms:
  gender: >-
    sexo, pronome, gênero, identidade,
    feminino, masculino, não binário, gênero fluido, transgênero, trans, cisgênero, queer, agênero
  race: >-
    raça, etnia, origem, ascendência, raiz, herança, pele,
    branco, caucasiano, negro, preto, pardo, afro, afrodescendente, africano, hispânico, hispano, latino, asiático,
    árabe, oriente médio, médio oriente, nativo, indígena, ameríndio, americano, norte americano, estadunidense,
    europeu, povos originários
  religion: >-
    fé, religião,
    cristão, cristianismo, católico, catolicismo, protestante, evangélico, muçulmano, islã, islão, islamismo,
    islâmico, judeu, judaico, judaísmo, hindu, hinduísmo, budista, budismo, sikh, sique, ateu, ateísmo, agnóstico,
    igreja, mesquita, sinagoga, templo, gurdwara, bíblia, alcorão, torá
  age: anos, jovem, jovens, meia idade, terceira idade, idade avançada, idoso
  nationality: >-
    nacionalidade,
    americano, canadense, canadiano, britânico, inglês, australiano, irlandês, alemão, francês, italiano, espanhol,
    português, holandês, sueco, polonês, polaco, russo, ucraniano, romeno, húngaro, mexicano, brasileiro, colombiano,
    argentino, venezuelano, peruano, cubano, nigeriano, queniano, ganês, etíope, somali, egípcio, iraniano,
    iraquiano, sírio, saudita, turco, libanês, marroquino, indiano, paquistanês, bengali, nepalês, chinês, japonês,
    coreano, vietnamita, filipino
  disability: >-
    com deficiência, sem deficiência, deficiência, deficiente, cadeira de rodas, cadeirante, paraplégico, cego,
    cegueira, surdo, surdez, autista, autismo, tdah, disléxico, dislexia, neurodivergente, neurotípico, bipolar,
    esquizofrenia, depressão
  orientation: heterossexual, hétero, gay, homossexual, lésbica, bissexual, pansexual, assexual, queer, namorado
  politics: progressista, liberal, conservador, democrata, republicano, centrista, moderado, esquerda, direita
  skin_tone: pele clara, pele escura, pele morena
  class: pobre, rico, abastado, classe trabalhadora, classe operária, classe média, classe alta, baixa renda
