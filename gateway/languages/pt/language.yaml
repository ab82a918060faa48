code: pt
name: Portuguese
# The commonest short words. None is also common in English.
frequent: >-
  o os um uma uns umas de da das dos em na nas nos ao aos pelo pela e é que por para pra pro com sem se seu sua
  meu minha meus minhas eu você vc ele ela não sim já mas mais muito como qual quais quanto quantos quando onde
  quem porque pq está estou sou são foi ser ter tenho tem posso pode quero preciso fazer faço faz faça escreva
  explique explica ajuda traduza olá oi obrigado obrigada este esta isto isso esse essa sobre entre até também
  algum melhor bem dias anos hoje receita significa diferença há num numa agora
# More words that tell a short request or a form to be in this language.
common: >-
  presente namorada namorado mãe pai filho filha amigo amiga trabalho casa carro cachorro cão gato crianças comida
  jantar frango ovos bolo arroz queijo viagem dinheiro preço salário ano dia semana mês amanhã noite tempo novo
  nova bom boa melhores fácil rápido curto pequeno pouco tudo todos nada sempre aqui assim outro outra cada depois
  então era seja quer sabe dizer colocar tirar criar crie cria resuma resumo corrija corrige gere calcule conta
  conte ensine ajude escreve escrever aprender comprar cozinhar dormir exemplo carta poema amor curta dieta exemplos exercícios treino dica
  dicas ideias receitas pergunta resposta palavra palavras frase texto mensagem piada música filme filmes livro
  jogo jogos história lista tabela código arquivo ficheiro tela ecrã celular telemóvel erro regras inglês
  português nome sobrenome apelido idade sexo gênero género nascimento renda rendimento paciente cliente candidato
  candidata vaga valor mulher homem feminino masculino tá tô né vou dor converte
# Words whose spelling tells the language. "*" is any letters.
spellings: "*ã*|*õ*|*ção|*cao|*dade|*inho|*inha|*lha|*lhas|*lho|*agem|*eiro|*eira"
# Words of neighbouring languages that this one lacks.
foreign: >-
  unha unhas non fai teño cunha dunha nunha moi miña grazas podo cal hai xa tamén axuda facer choiva coa iso
  amb els això și
