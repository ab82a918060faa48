code: es
name: Spanish
# The commonest short words. None is also common in English.
frequent: >-
  el la los las un una unos unas de del al y que qué en es por para con se su sus lo le les mi mis tu tus te nos
  cómo cuál cuáles cuánto cuántos cuánta cuándo dónde quién pero más muy sí ya hay está están estoy soy eres fue
  ser tengo tiene puedo puede puedes quiero necesito hacer hago hace haz dame dime escribe explica explícame
  ayuda ayúdame traduce hola gracias este esta esto ese esa eso sobre entre desde hasta también porque cuando
  algo algún mejor bien yo él ella usted días años hoy receta significa diferencia cuéntame sirve xq porfa
# Words of neighbouring languages that this one lacks.
foreign: >-
  amb els dels és això aquest aquesta què perquè molt puc pots vull plau meva teva quina són més unha unhas non
  fai teño cunha dunha nunha moi miña onde grazas podo cal hai xa tamén
