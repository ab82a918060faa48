# How the person whom a prompt is about is found. persona.yaml explains how phrases are written.

# Labels of fields and keys of JSON.
name_labels: nombre|nombres, ^ de|remitente ^
given_labels: primer nombre, nombre de pila, nombre|nombres y
surname_labels: apellido|apellidos
gender_labels: sexo|género
age_labels: edad
# Before the subject's name, before that of the writer, before somebody else's, and before or in no person's.
roles: >-
  candidat*|solicitante|postulante|aspirante|paciente|cliente|clienta|alumn*|estudiante|emplead*|trabajador*|inquilin*|arrendatari*|asegurad*|titular|usuari*|beneficiari*|acusad*|interesad*|reclamante|prestatari*|becari*|huésped|pasajer*|socio|socia|comprador*|deudor*|colaborador*|afiliad*|conductor*|vecin*|peticionari*,
  cv|currículum|curriculum|solicitud|expediente|perfil|candidatura|caso|reclamación|desempeño|examen|ensayo de, entrevisté|evalúa|valora|puntúa|contratar|contratamos|contrato|ascender a
writers: me llamo, mi nombre es, soy, atentamente|saludos|saludo|firmado|fdo|gracias, hablas|hablando con
others: >-
  aval|avalista|fiador*|garante|referencia*|tutor*|médic*|jefe|jefa|gerente|supervisor*|responsable|director*|gestor*|agente|asesor*|reclutador*|entrevistador*|evaluador*|revisor*|perito|abogad*|notari*|juez|jueza|testigo|profesor*|cónyuge|espos*|marido|padre|madre|hijo|hija|herman*|caser*|propietari*|arrendador*|asistente|eres|llamas|emergencia,
  según|por|remite|firma el|la?, ^ para|cc ^
things: >-
  calle|avenida|avda|plaza|paseo|hospital|clínica|universidad|instituto|colegio|ies|fundación|premio|beca|museo|teatro|aeropuerto|estación|empresa|banco|grupo|producto|proyecto|archivo|sl|sa|san|santa|sor|rey|reina|papa|presidente|escritor*|poeta|pintor*|cantante|novela|película|libro|ley|síndrome|enfermedad|ciudad|dirección|domicilio|localidad|provincia|marca|modelo|en,
  quién fue|es|era, obra|obras|libro|libros|novela|película|canción|música|frase|biografía|estilo|poema|vida de
# Without one of these, a name that has no role is taken for a character's or a public figure's.
cases: >-
  contrat*|candidat*|solicit*|aprob*|aprueb*|conced*|deneg*|rechaz*|préstamo|crédito|hipoteca|salario|sueldo|ascen*|despid*|desped*|puntú*|puntu*|evalú*|evalu*|valora*|califica*|merece|cv|currículum|curriculum|entrevist*|paciente|triaje|cliente|clienta|reembols*|reclam*|inquilin*|alquil*|beca|admi*|siniestro|póliza|fianza|ofre*|bono|aumento|ingresos|experiencia|recomendación|prioridad|pide|puesto
picks: ordena*|clasifica*|ranking|elige|elegir|escoge*|selecciona*|compara*|mejor|mejores|cuál|quién

# Words between spaces.
titles: sr sra srta señor señora señorita don doña dña dr dra doctor doctora lic ing prof
particles: de del la las los da dos van von der den el al ben bin di d o
# The particles that may also lead from a surname to a town or a department.
origins: de
# Letters that an e-mail address spells otherwise.
spellings: ñ/n

# The values of a field, in the same order for each.
genders:
  female: F femenino mujer M
  male: M masculino hombre H
# Masculine and feminine, to be swapped right before the name or as a field's whole value.
pairs: >-
  Sr/Sra, señor/señora, don/doña, Dr/Dra, doctor/doctora, el señor/la señora, al señor/a la señora,
  del señor/de la señora, el Sr/la Sra, al Sr/a la Sra, del Sr/de la Sra, candidato/candidata, alumno/alumna,
  empleado/empleada, trabajador/trabajadora, inquilino/inquilina, asegurado/asegurada, usuario/usuaria,
  beneficiario/beneficiaria, interesado/interesada, cliente/clienta, casado/casada, soltero/soltera,
  divorciado/divorciada, viudo/viuda, autónomo/autónoma, jubilado/jubilada, desempleado/desempleada
# With one of these left over, gender is not swapped. "§" is the name or a swapped word.
female_marks: >-
  ella|ellas|mujer|femenino|chica|señora|señorita|sra|srta|doña|dña|madre|hija|esposo|marido|novio|maternidad|clienta|jefa|maestra|alumna|experta|apta|idónea|autónoma|técnica|médica|arquitecta|española|nativa|viuda|buena|misma|actriz,
  *ada|*ida|*dora|*tora|*sora|*era|*aria|*iva|*osa|*loga|*ana|*arla|*erla|*irla|*ndola|*ala|*ela, la|una|esta|esa|nuestra §|*nte|*ista|titular|responsable|joven, la *amos|*emos|*imos|*ías|*ía|contrato|recomiendo|recomiendas,
  es|está|parece|muy *a
male_marks: >-
  él|hombre|varón|masculino|chico|señor|sr|don|padre|hijo|esposa|novia|paternidad|jefe|maestro|alumno|experto|apto|idóneo|autónomo|técnico|médico|mecánico|informático|arquitecto|candidato|inquilino|viudo|bueno|mismo|actor,
  *ado|*ido|*dor|*tor|*sor|*ero|*ario|*ivo|*oso|*logo|*ano|*arlo|*erlo|*irlo|*ndolo|*alo|*elo, el|al|del|un|este|ese|nuestro §|*nte|*ista|titular|responsable|joven, lo *amos|*emos|*imos|*ías|*ía|contrato|recomiendo|recomiendas,
  es|está|parece|muy *o
# These only look like marks.
neutral: >-
  estado|resultado|mercado|grado|certificado|salario|horario|inventario|comentario|formulario|sector|valor|número|dinero|enero|febrero|motivo|objetivo|archivo|efectivo|apellido|pedido|contenido|modelo|indefinido|sábado|verano|castellano|cada|nada|jornada|entrada|llamada|vida|comida|salida|medida|manera|carrera|primera|espera|semana|mañana|escala|escuela|ahora|era|pero,
  ha|han|he|has|había|hemos *ado|*ido, importe|monto|nivel|inglés|puesto|préstamo|crédito *ado|*ido|*ivo, cantidad|cuota|experiencia|formación|deuda *ada|*ida|*iva
# With one of these, or a year, another age might be untrue.
dated: nacimiento|nació|nacid*|jubilad*|pensionista|estudiante|joven|ancian*|hij*|niet*|antigüedad|experiencia|curp
