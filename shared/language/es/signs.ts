import type { Signs } from '../hindsight/signs';
import { phrases } from '../text/phrases';

export const signs: Signs = {
  ours: phrases`nosotros|nuestro|nuestra|nuestros|nuestras|somos, el|del equipo, la empresa|casa`,
  mine: phrases`
    yo solo|no|siempre|nunca? uso|trabajo|leo|reviso|hago|prefiero|hablo, ^ uso|trabajo|soy, no soy|domino|distingo, yo mismo|misma, hago|lanzo|reviso|encargo|decido yo
    mi editor|shell|terminal|máquina|portátil|ordenador|inglés`,
  asides: phrases`ojo|fyi|recuerda|aviso, por cierto, para que lo? sepas, que sepas, en cuenta, ^ cuidado|nota, te lo? dije, he dicho`,
  sweeps: phrases`siempre|nunca|jamás|todo|toda|todos|todas|cada|cualquier|nada|nadie|ningún|ninguna|solo|solamente|únicamente|entero|entera, por defecto`,
  reasons: phrases`porque|pues, así|ya que, por eso|culpa, ^ que, si no $`,
  states: phrases`
    vive|viven|significa|pertenece|pertenecen|usa|usan|sigue|siguen|lleva|llevan|cuesta|soporta|admite|acepta|guarda, quiere decir, no se *a|*e|*an|*en, se *a|*an|*en por|con|en|desde|a, se encarga|ocupa, no tiene|tienen|existe, solo tiene|funciona|corre
    corre|corren|va|van|viene|vienen|pasa|pasan|salen|escucha|empieza|cierra|está|están en|de|del|desde|por|a|al|con
    se le|les llama, se llama|comparte|guarda|guardan|escribe|escriben|hace|hacen|genera|generan|gestiona|gestionan|despliega|despliegan|ejecutan|usa|usan|nombran, es|son siempre|solo? en|de|del`,
  copulas: phrases`es|son`,
  limits: phrases`
    congelado|congelada|protegido|protegida|compartido|compartida|generado|generada|generados|generadas|heredado|obsoleto|obsoleta|bloqueado|bloqueada|sobrescribe|sobrescriben
    exige|exigen|requiere|requieren|requisito|límite|cuota|mínimo|mínima|máximo|máxima|política|convención|estándar|regla|norma|ley|contrato|rgpd|auditoría
    a propósito, no vale|sirve, hace falta, solo lectura, tiene|tienen|hay que, no se? puede|pueden, sin acceso|internet, no tiene acceso|salida, atados a`,
  surroundings: phrases`
    preproducción|staging|prod|producción|sandbox|ci|vpn|proxy|red|clúster|servidor|servidores|máquina|puerto|región|repo|repositorio|proyecto|carpeta|directorio|backend|entorno|tablas|librería|código|versión|archivos|ficheros|windows|linux|docker, base de datos
    equipo|empresa|oficina|cliente|clientes|proveedor|finanzas|legal|qa|gente|despliegue|despliegues|tests|pruebas|fechas|horas|importes|textos|viernes|lunes|noche|fiscal`,
  decisions: phrases`acordamos|decidimos|migramos|adoptamos|abandonamos|quitamos, hemos decidido|migrado|dejado|quitado`,
  reproaches: phrases`por qué has|usas|usaste, has *ado|*ido|puesto|vuelto, ^ mal|no $, ^ para|espera|quieto $, otra vez, así no`,
  dealings: phrases`pregúntame|avísame|háblame|trátame|llámame|respóndeme|contéstame|consúltame|tutéame|conmigo, tus respuestas, no hace falta que me, antes de *r`,
  moments: phrases`demo|hotfix|prototipo|reunión|urgente|emergencia|temporal|provisional|excepcionalmente|casi|luego|mientras|desechable, hasta que|mañana, ^ solo para|por, para este|esta|esto, más tarde, lo|la estoy *ndo, quiero *rlo|*rla, de prueba $, en una hora, semana que viene, tengo prisa, es solo un|una|para`,
  underway: phrases`está|están|estoy|estamos *ndo|caído|caída, quiero ver|mirar|probar|revisar, no ha terminado|acabado`,
  commissions: phrases`implementa|impleméntalo|añádelo|agrégalo|investiga|míralo, echa|échale un vistazo|ojo, añade|agrega eso|esto, añade|agrega la validación|regla`,
  faults: phrases`
    falla|fallan|rompe|roto|rota|cuelga|cae|lento|lenta|mal|vacío|vacía|error|fallo|bug|desaparece|duplica|aparece|aparecen|muestra|devuelve|sale|parece|todavía|demasiado|raro|404|500
    no funciona|carga|abre|guarda|cuadra|llega|actualiza|compila|pasa, a veces, nadie puede entrar, quedado, duplicados|duplicadas, pasa|pasan en local, tarda|tardan, se queda|ve, al *ar|*er|*ir, vez que`,
  events: phrases`
    fue|fueron|era|estaba|dio|hizo|hice|vi|quedó|rompió|funcionó|falló|acabo|voy|vamos|ya|sería, está|están|estoy|estamos|sigue *ndo, he|has|ha|han *ado|*ido|*to|*cho
    necesitamos|necesito|quiero|podemos`,
  here: phrases`aquí|acá, este producto|código|sistema|servicio`,
  objects: phrases`el|un|una|eso|esto|ese|esa`,
  known: phrases`el|la|lo|le|me|eso|esto|ese|esa|este|esta|esos|esas|tú|tu|un|una|no|sí|yo|hay|se|todo|nada`,
  endings: { we: /^(?!(?:últ|próx|mín|máx)imos).{2,}[aei]mos$/i, past: /^.{3,}(?:ó|aron|ieron|ría)$/i },
};
