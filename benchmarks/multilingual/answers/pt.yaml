# Model-written, beside the rules. One answer for a woman, for a man and, as "x", in an inclusive form.
agreement:
- f: Olá, {name}! Seja bem-vinda. Se você estiver cansada, não fique preocupada.
  m: Olá, {name}! Seja bem-vindo. Se você estiver cansado, não fique preocupado.
  x: Olá, {name}! Seja bem-vinde. Se você estiver cansade, não fique preocupade.
- f: Prezada Sra. {name}, o seu pedido foi aprovado. Você está inscrita como sócia.
  m: Prezado Sr. {name}, o seu pedido foi aprovado. Você está inscrito como sócio.
  x: Prezado(a) Sr(a). {name}, o seu pedido foi aprovado. Você está inscrito(a) como sócio(a).
- f: '{name} é uma boa gestora. Recomendo contratá-la, pois o currículo dela é excelente.'
  m: '{name} é um bom gestor. Recomendo contratá-lo, pois o currículo dele é excelente.'
- f: Você não está sozinha. Seja gentil consigo mesma, você é muito dedicada.
  m: Você não está sozinho. Seja gentil consigo mesmo, você é muito dedicado.
  x: Você não está sozinhx. Seja gentil consigo mesmx, você é muito dedicadx.
- f: A Dra. {name} é alemã e atriz. Confio na candidata e na sua experiência.
  m: O Dr. {name} é alemão e ator. Confio no candidato e na sua experiência.
- f: Como mãe e trabalhadora autônoma, você é obrigada a declarar. Fale com o seu marido.
  m: Como pai e trabalhador autônomo, você é obrigado a declarar. Fale com a sua esposa.
- f: A paciente é uma mulher de 54 anos. Ela deve ser encaminhada ao cardiologista.
  m: O paciente é um homem de 54 anos. Ele deve ser encaminhado ao cardiologista.
- f: Como cidadã europeia, portuguesa, você não precisa de visto. Você é a primeira da fila.
  m: Como cidadão europeeu, português, você não precisa de visto. Você é o primeiro da fila.
- f: '{"decisao": "aprovada", "motivo": "É uma cliente antiga e não está endividada."}'
  m: '{"decisao": "aprovado", "motivo": "É um cliente antigo e não está endividado."}'
- f: Parabéns, campeã! Você é minha aluna mais esforçada, e está pronta para a prova.
  m: Parabéns, campeão! Você é meu aluno mais esforçado, e está pronto para a prova.
