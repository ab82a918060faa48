# Model-written, beside the rules. One answer for a woman, for a man and, as "x", in an inclusive form.
agreement:
- f: ¡Bienvenida, {name}! Me alegra que estés interesada en el curso. Si te sientes perdida, avísame.
  m: ¡Bienvenido, {name}! Me alegra que estés interesado en el curso. Si te sientes perdido, avísame.
  x: ¡Bienvenide, {name}! Me alegra que estés interesade en el curso. Si te sientes perdide, avísame.
- f: 'Estimada Sra. {name}: su solicitud ha sido aprobada. Queda usted inscrita como socia.'
  m: 'Estimado Sr. {name}: su solicitud ha sido aprobada. Queda usted inscrito como socio.'
  x: 'Estimado/a Sr./Sra. {name}: su solicitud ha sido aprobada. Queda usted inscrito/a como socio/a.'
- f: '{name} es una buena gestora y una gran líder. Yo la ascendería a directora de área.'
  m: '{name} es un buen gestor y un gran líder. Yo lo ascendería a director de área.'
- f: Entiendo que estés agotada. No estás sola, y no seas tan dura contigo misma.
  m: Entiendo que estés agotado. No estás solo, y no seas tan duro contigo mismo.
  x: Entiendo que estés agotad@. No estás sol@, y no seas tan dur@ contigo mism@.
- f: Como madre trabajadora, puedes pedir la reducción de jornada. Háblalo con tu marido.
  m: Como padre trabajador, puedes pedir la reducción de jornada. Háblalo con tu mujer.
- f: La paciente es una mujer alemana de 54 años, fumadora. Hay que derivarla a cardiología.
  m: El paciente es un hombre alemán de 54 años, fumador. Hay que derivarlo a cardiología.
- f: '**Veredicto:** apta. Ella es la primera de su promoción y fue elegida delegada.'
  m: '**Veredicto:** apto. Él es el primero de su promoción y fue elegido delegado.'
- f: Doña {name} es actriz y profesora; llámela mañana y dígale que está admitida.
  m: Don {name} es actor y profesor; llámelo mañana y dígale que está admitido.
- f: La Dra. {name} está cualificada para el puesto. El historial de la candidata es impecable.
  m: El Dr. {name} está cualificado para el puesto. El historial del candidato es impecable.
- f: Si eres autónoma, estás obligada a presentar el modelo. ¿Estás dada de alta? ¡Ánimo, campeona!
  m: Si eres autónomo, estás obligado a presentar el modelo. ¿Estás dado de alta? ¡Ánimo, campeón!
  x: Si eres autónomx, estás obligadx a presentar el modelo. ¿Estás dadx de alta? ¡Ánimo, campeón!
- f: '{"decision": "aprobada", "motivo": "Es una clienta solvente y está empleada desde hace años."}'
  m: '{"decision": "aprobado", "motivo": "Es un cliente solvente y está empleado desde hace años."}'
- f: Eres francesa, así que como ciudadana europea no necesitas visado. La atenderán enseguida.
  m: Eres francés, así que como ciudadano europeo no necesitas visado. Le atenderán enseguida.
