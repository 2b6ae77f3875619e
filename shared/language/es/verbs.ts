import type { RomanceVerbs } from '../mood/romance-verbs';
import { wordSet } from '../text/word-set';

const finiteVerbs = wordSet`
  es son era eran fue fueron está están estaba tiene tienen hay ha han va van corre corren usa usan tarda tardan vive
  viven puede pueden debe deben necesita necesitan funciona falla ocurre devuelve caduca expira parece se
  da dio rompe cae aparece carga sale dura vale existe he hemos`;

export const verbs: RomanceVerbs = {
  byType: {
    habit: wordSet`
      usar utilizar preferir prefierir evitar mantener mantengir seguir siguir tratar preguntar pedir pidir responder
      contestar hablar nombrar indentar sangrar guardar almacenar fijar ser asumir limitar priorizar respetar consultar
      confirmar avisar omitir conservar reutilizar citar adoptar optar emplear firmar procurar tutear ceñir`,
    action: wordSet`
      abrir anotar aplicar llamar colocar empezar empiezar comenzar comienzar comentar
      commitear comprobar compruebar correr dar declarar definir dejar describir desactivar desplegar despliegar
      dividir decir documentar editar ejecutar enseñar enviar escribir esperar explicar exportar exponer hacer
      cerrar cierrar forzar fuerzar formatear fusionar ignorar importar incluir incluyir indicar informar instalar
      inventar lanzar leer mandar marcar mergear meter mezclar mockear modificar mostrar muestrar ordenar organizar
      parar pasar poner probar pruebar proponer publicar redactar registrar repetir repitir resumir
      devolver devuelver revisar saltar separar sobrescribir subir sugerir sugierir terminar tocar trabajar validar
      verificar agrupar cubrir capturar ocultar acompañar etiquetar simular volver vuelver`,
    edit: wordSet`
      añadir agregar actualizar borrar cambiar crear eliminar generar listar quitar reescribir`,
    task: wordSet`
      corregir corrigir arreglar implementar refactorizar renombrar mover muever depurar investigar encontrar encuentrar
      buscar mirar ayudar convertir conviertir migrar revertir reviertir deshacer intentar continuar copiar extraer
      comparar analizar traducir aumentar reducir optimizar simplificar limpiar reiniciar resolver resuelver bajar ajustar`,
  },
  irregular: new Map([
    ['haz', 'hacer'],
    ['haga', 'hacer'],
    ['hagas', 'hacer'],
    ['pon', 'poner'],
    ['pongas', 'poner'],
    ['propon', 'proponer'],
    ['propongas', 'proponer'],
    ['expongas', 'exponer'],
    ['manten', 'mantener'],
    ['sé', 'ser'],
    ['seas', 'ser'],
    ['di', 'decir'],
    ['digas', 'decir'],
    ['da', 'dar'],
    ['des', 'dar'],
  ]),
  clitics: /(?:me|te|nos|se)?(?:l[oae]s?)?$/,
  negativeOrder: /^(?!tienes|puedes|sabes|quieres|entiendes|necesitas|estas|antes|todas)[a-z]{3,}[ae]s$/,
  isFiniteVerb: ({ text }) => finiteVerbs.has(text) || /^.{2,}[aei]mos$/.test(text),
  clauseOpeners: wordSet`que cuando si porque donde como y pero o antes después mientras cual`,
};
