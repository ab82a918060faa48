code: es
name: Spanish
# The commonest short words. None is also common in English.
frequent: >-
  el la los las un una unos unas de del al y que qué en es por para con se su sus lo le les mi mis tu tus te nos
  cómo cuál cuáles cuánto cuántos cuánta cuándo dónde quién pero más muy sí ya hay está están estoy soy eres fue
  ser tengo tiene puedo puede puedes quiero necesito hacer hago hace haz dame dime escribe explica explícame
  ayuda ayúdame traduce hola gracias este esta esto ese esa eso sobre entre desde hasta también porque cuando
  algo algún mejor bien yo él ella usted días años hoy receta significa diferencia cuéntame sirve xq porfa
# More words that tell a short request or a form to be in this language.
common: >-
  regalo regalos novia novio madre padre hijo hija amigo amiga trabajo casa coche perro gato niños comida cena
  pollo huevos arroz queso viaje dinero precio sueldo año día semana mes mañana noche tiempo nuevo nueva bueno
  buena buenos buenas mejores peor fácil rápido corto pequeño mucho poco todo todos nada ahora siempre aquí así
  otro otra cada según mientras ni era sea quiere quieres sabes hacerlo decir poner quitar crear crea
  resumen resume corrige revisa genera calcula busco recomienda recomiéndame enséñame inventa redacta convierte
  saber aprender comprar cocinar dormir ejemplo carta poema amor corta dieta ejemplos ejercicio ejercicios rutina consejo consejos recetas
  pregunta respuesta palabra palabras frase texto correo mensaje cuento chiste canción película películas libro
  juego juegos historia lista tabla código archivo pantalla móvil celular ordenador computadora inglés español
  nombre apellido apellidos edad sexo género fecha ingresos solicitante paciente cliente candidato candidata
  puesto monto importe mujer hombre femenino masculino oye vale dolor
# Words whose spelling tells the language. "*" is any letters.
spellings: "¿|¡|*ñ*|*ción|*ciones|*dad|*miento|*ería|*illo|*ito|*ita|*eño"
# Words of neighbouring languages that this one lacks.
foreign: >-
  cum și să pentru sunt
  amb els dels és això aquest aquesta què perquè molt puc pots vull plau meva teva quina són més unha unhas non
  fai teño cunha dunha nunha moi miña onde grazas podo cal hai xa tamén com fa fer pot vols escriu necessito
  ajuda quin quan tinc estic sóc ho pel als axuda facer podes queres choiva ao aos coa isto iso teu meu vou
