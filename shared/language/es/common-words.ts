import { wordSet } from '../text/word-set';

/** Without accents, so that reading an English prompt never pays for Unicode normalisation. */
export const commonWords = wordSet`
  a el la los las lo un una unos es son estan fue no nunca jamas siempre y o pero de del en al para por con sin
  que se yo me mi mis tu tus su sus nuestro nuestra este esta ese esa eso esto todo toda todos todas cada cualquier
  antes despues cuando vez solo mas muy ya ahora nada si usa uses usar usamos haz hagas ejecuta escribe evita
  prefiere prefiero manten responde debe deben tiene hay quiero puedes favor pruebas archivo archivos proyecto
  usuario codigo mensajes respuestas hasta aqui utiliza
  soy estoy tengo gusta crea abre pon pongas anade anadas agrega deja dejes pregunta pide habla trata sigue guarda escribas
  toques hace hacer ser tener va van prohibido sobre entre fuera partir todavia donde cual entonces tambien el ella te le les
  conmigo nuevo nueva prueba datos base error errores nombre nombres rama ramas linea lineas clave pantalla necesita necesitan
  hoy bien mismo asi pues desde dos ni que como debes tienen tienes vuelvas`;
