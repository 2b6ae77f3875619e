import type { Glossary } from '../meaning/glossary';
import { romanceStem } from '../meaning/romance-stem';

const verbWithPronoun = /^(.{3,}(?:[aei]r|[ae]))(?:me|nos)$/;

export const glossary: Glossary = {
  roles: {
    empty: `
      el, la, los, las, lo, un, una, unos, unas, este, esta, ese, esa, esto, eso, yo, me, mi, mis, te, tu, tus, su, sus, se, le,
      nuestro, nuestra, aquí, siempre, por favor, todo, toda, todos, todas, cada, cualquier, también, muy, vez, veces,
      debe, deben, debes, tiene que, tienen que, tienes que, hay que, tiene, tienen, hay, existe, existen, propio, propia, ha, han, el usuario, quiere, quiere que,
      quiero, quiero que, de ahora en adelante, a partir de ahora, mantén, mantener, haz, hagas, hacer, hace, hacen, hecho, hecha,
      pon, pongas, va, van, nada, más, como, por defecto`,
    is: 'es, son, está, están, ser, sea, sean, sé, estar, soy',
    and: 'y, pero, sino',
    not: 'no, nunca, jamás, ni, ningún, ninguna, nada de, ya no',
    opposite:
      'evita, evitar, evite, prohibido, prohibida, prohibidos, prohibidas, deja de, omite, dejó de, dejamos de',
    instead: 'en vez de, en vez del, en lugar de, en lugar del',
    without: 'sin',
    when: 'cuando, siempre que, cada vez que, si, que, mientras',
    because: 'porque, pues, ya que, para que, motivo',
    changed: 'ahora, cambió, cambiamos, pasó, pasamos, migramos, migró, actualmente, movió',
    in: 'en, dentro de',
    for: 'para',
    with: 'con, usando, mediante',
    to: 'a, al',
    from: 'desde, a partir de, a partir del',
    by: 'por',
    of: 'de, del',
  },
  concepts: `
    use: usar, usa, uses, use, usan, usamos, usado, utilizar, emplear | run: ejecutar, correr, pasar, lanzar, escuchar
    write: escribir, escrito, redactar | add: añadir, agregar, meter | give: dar, da | store: guardar, almacenar, conservar
    need: necesitar, requerir, requiere, exigir | send: enviar, mandar | take: tardar, durar, llevar | prefer: preferir, prefiere
    allow: permitir, puede | make: crear | locate: vivir, ubicado, alojado, encuentra, definido | plan: previsto, programado
    happen: ocurrir | own: encargar, responsable, responsabilidad, pertenecer, dueño | name: nombre, nombrar | work: trabajar, funcionar
    support: soportar, admitir | know: saber, conocer | like: gustar | speak: hablar | accept: aceptar | call: llamar | depend: depender
    include: incluir, incluye, contener | install: instalar | ask: preguntar, consultar, pide permiso, pedir permiso, pide confirmación, permiso
    answer: responder, respuesta, contestar | edit: editar, modificar, tocar | delete: borrar, eliminar, quitar
    dependency: dependencia, paquete, librería, biblioteca | test: prueba | doc: documentación | database: base de datos
    release: publicar, lanzamiento, salir, sale | deploy: desplegar, despliegue | commit: commitear | merge: fusionar, mergear | push: subir
    format: formatear | indent: indentar, sangrar, sangría | project: proyecto, repositorio | code: código | file: archivo, fichero
    change: cambio | new: nuevo | message: mensaje | user: usuario | direct: directo, directamente | branch: rama | folder: carpeta, directorio
    error: error, excepción | function: función | variable: variable | config: configuración | production: producción | app: app, aplicación
    team: equipo | start: empezar, empieza, comenzar, iniciar | check: verificar, comprobar, comprueba | show: mostrar, muestra, enseñar
    update: actualizar | comment: comentario, comentar | expire: caducar, expirar, vencer | backup: copia de seguridad, respaldo
    limit: límite, máximo, hasta | minimum: mínimo, al menos | before: antes | after: después, tras
    temporary: por ahora, de momento | sometimes: no siempre, a veces
    enable: activar, habilitar | opposite enable: desactivar, deshabilitar
    short: corto, breve, conciso, escueto | long: largo, detallado, extenso | small: pequeño | large: grande
    single: simple | double: doble | formal: formal | informal: informal | private: privado | need: obligatorio | opposite need: opcional
    manual: manual, manualmente, a mano | automatic: automático | absolute: absoluto | relative: relativo | uppercase: mayúscula | lowercase: minúscula
    beginner: principiante, novato | expert: experto | dark: oscuro | light: claro | space: espacio | tab: tabulador, tabulación | local: local, hora local
    english: inglés | portuguese: portugués | spanish: español, castellano | french: francés | morning: mañana | afternoon: tarde | night: noche
    monday: lunes | tuesday: martes | wednesday: miércoles | thursday: jueves | friday: viernes | saturday: sábado | sunday: domingo
    january: enero | february: febrero | march: marzo | april: abril | june: junio | july: julio | august: agosto | september: septiembre
    october: octubre | november: noviembre | december: diciembre | second: segundo | minute: minuto | hour: hora
    day: día, días, diario | week: semana, semanal | month: mes, meses, mensual | year: año, años, anual
    2: dos | 3: tres | 4: cuatro | 5: cinco | 6: seis | 7: siete | 8: ocho | 10: diez | 12: doce | 15: quince | 20: veinte
    30: treinta | 40: cuarenta | 50: cincuenta | 60: sesenta | 90: noventa | 100: cien | 200: doscientos | 500: quinientos | 1000: mil
    3600s: una hora | 1800s: media hora | 604800s: una semana | 31536000s: un año
    mode: modo | take: valer, válido | memory: memoria | shared: compartido | separate: separado | fast: rápido | slow: lento
    internal: interno | external: externo | tell: avisar, informar | explain: explicar | generate: generar | pin: fijar`,
  stem: romanceStem,
  split: (word) => [verbWithPronoun.exec(word)?.[1] ?? word],
  isVerbLast: false,
};
