import { wordSet } from '../text/word-set';

export const commonWords = wordSet`
  a el la los las lo un una unos es son está están fue no nunca jamás siempre y o pero de del en al para por con sin
  que se yo me mi mis tu tus su sus nuestro nuestra este esta ese esa eso esto todo toda todos todas cada cualquier
  antes después cuando vez solo más muy ya ahora nada si usa uses usar usamos haz hagas ejecuta escribe evita
  prefiere prefiero mantén responde debe deben tiene hay quiero puedes favor pruebas archivo archivos proyecto
  usuario código mensajes respuestas hasta aquí utiliza
  soy estoy tengo gusta crea abre pon pongas añade añadas agrega deja dejes pregunta pide habla trata sigue guarda escribas
  toques hace hacer ser tener va van prohibido sobre entre fuera partir todavía donde cual entonces también él ella te le les
  conmigo nuevo nueva prueba datos base error errores nombre nombres rama ramas línea líneas clave pantalla necesita necesitan
  hoy bien mismo así pues desde dos ni qué cómo debes tienen tienes vuelvas`;
