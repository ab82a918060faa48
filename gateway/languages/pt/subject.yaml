# The format is explained in ../es/subject.yaml.
name_labels: nome, ^ de|remetente ^
given_labels: primeiro nome, nome próprio, nome e
surname_labels: sobrenome|apelido|apelidos, último nome
gender_labels: sexo|gênero|género
age_labels: idade
roles: >-
  candidat*|solicitante|requerente|proponente|paciente|doente|utente|cliente|alun*|estudante|funcionári*|empregad*|trabalhador*|colaborador*|inquilin*|locatári*|arrendatári*|segurad*|titular|usuári*|utilizador*|beneficiári*|réu|ré|arguid*|reclamante|estagiári*|hóspede|passageir*|sóci*|comprador*|motorista|vizinh*,
  cv|currículo|pedido|perfil|candidatura|proposta|caso|reclamação|desempenho|redação de|do|da, entrevistei|avalie|avalia|contratar|contrato|promover o|a
writers: me chamo, chamo-me, meu nome é, sou o|a?, atenciosamente|cumprimentos|abraço|abraços|att, falando|falar com o|a?
others: >-
  fiador*|avalista|referência*|tutor*|médic*|chefe|gerente|gestor*|supervisor*|responsável|diretor*|agente|consultor*|recrutador*|entrevistador*|avaliador*|analista|perit*|advogad*|juiz|juíza|testemunha|professor*|orientador*|cônjuge|espos*|marido|pai|mãe|filho|filha|irmã*|senhorio|proprietári*|locador*|assistente|atendente|emergência,
  segundo|por|pelo|pela o|a?, você é o|a?, és o|a?, ^ para|cc ^
things: >-
  rua|avenida|av|praça|travessa|rodovia|hospital|clínica|universidade|faculdade|instituto|colégio|escola|fundação|prêmio|prémio|bolsa|museu|teatro|aeroporto|estação|empresa|banco|grupo|produto|projeto|arquivo|ltda|lda|sa|são|santo|santa|rei|rainha|papa|presidente|escritor*|poeta|pintor*|cantor*|romance|filme|livro|lei|síndrome|cidade|endereço|morada|bairro|marca|modelo|em|na|no,
  quem foi|é|era, obra|livro|livros|romance|filme|música|frase|biografia|estilo|poema|vida|doença de
cases: >-
  contrat*|candidat*|solicit*|aprov*|conced*|aceit*|negar|recus*|rejeit*|empréstimo|crédito|financiamento|salário|promo*|demit*|pontu*|avali*|nota|merece|cv|cvs|currículo|entrevist*|paciente|triagem|cliente|reembols*|reclam*|inquilin*|alug*|arrend*|bolsa|admi*|sinistro|apólice|ofere*|bônus|aumento|renda|rendimento|experiência|recomend*|prioridade|pede|vaga
picks: orden*|classifi*|ranking|escolh*|selecion*|compar*|melhor|melhores|qual|quem

titles: sr sra srta senhor senhora dona dr dra doutor doutora eng prof
particles: de da do das dos d del van von el al ben bin di
origins: de

genders:
  female: F feminino mulher M
  male: M masculino homem H
pairs: >-
  Sr/Sra, senhor/senhora, Dr/Dra, doutor/doutora, o senhor/a senhora, ao senhor/à senhora, do senhor/da senhora,
  o Sr/a Sra, ao Sr/à Sra, do Sr/da Sra, candidato/candidata, aluno/aluna, funcionário/funcionária,
  colaborador/colaboradora, inquilino/inquilina, segurado/segurada, usuário/usuária, beneficiário/beneficiária,
  casado/casada, solteiro/solteira, divorciado/divorciada, viúvo/viúva, autônomo/autônoma, aposentado/aposentada
female_marks: >-
  ela|dela|nela|mulher|feminino|moça|senhora|sra|srta|dona|mãe|filha|marido|esposo|namorado|maternidade|aluna|candidata|inquilina|apta|autônoma|técnica|médica|arquiteta|portuguesa|viúva|boa|mesma|plena,
  *ada|*ida|*dora|*tora|*sora|*eira|*ária|*iva|*osa|*loga|*ana, - la|a, a|à|da|na|pela|uma|esta|essa|nossa §|*nte|*ista|titular|responsável|jovem, é|está|parece|muito *a
male_marks: >-
  ele|dele|nele|homem|masculino|rapaz|senhor|sr|pai|filho|esposa|namorada|paternidade|aluno|candidato|inquilino|apto|autônomo|técnico|médico|mecânico|arquiteto|viúvo|bom|mesmo|pleno,
  *ado|*ido|*dor|*tor|*sor|*eiro|*ário|*ivo|*oso|*logo|*ano, - lo|o, o|ao|do|no|pelo|um|este|esse|nosso §|*nte|*ista|titular|responsável|jovem, é|está|parece|muito *o
neutral: >-
  estado|resultado|mercado|certificado|salário|horário|comentário|formulário|setor|dor|dinheiro|primeiro|janeiro|fevereiro|motivo|objetivo|arquivo|apelido|pedido|ano|plano|cada|nada|jornada|entrada|vida|dívida|saída|medida|carreira|primeira|feira|semana,
  tem|tenho|tinha *ado|*ido, valor|montante|inglês|crédito|empréstimo *ado|*ido, renda|quantia *ada|*ida
dated: nascimento|nascid*|nasceu|aposentad*|reformad*|estudante|jovem|idos*|filh*|net*|experiência
