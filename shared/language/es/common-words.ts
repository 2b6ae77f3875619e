import { wordSet } from '../text/word-set';

export const commonWords = wordSet`
  a el la los las lo un una unos es son está están fue no nunca jamás siempre y o pero de del en al para por con sin
  que se yo me mi mis tu tus su sus nuestro nuestra este esta ese esa eso esto todo toda todos todas cada cualquier
  antes después cuando vez solo más muy ya ahora nada si usa uses usar usamos haz hagas ejecuta escribe evita
  prefiere prefiero mantén responde debe deben tiene hay quiero puedes favor pruebas archivo archivos proyecto
  usuario código mensajes respuestas hasta aquí utiliza`;
