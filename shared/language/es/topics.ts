import { phrases } from '../text/phrases';

export const practices = phrases`
  commits|commitear|prs|ramas|git|rebase|squash|main|master|develop|hooks|ci, mensaje|mensajes de commit|error|log, pull request|requests
  los|las pr, force push, comentarios|docstring|docstrings|documentación|changelog|títulos|markdown|emojis|emoji|inglés|español|castellano
  respuesta|respuestas|explicaciones|resúmenes|disculpas|jerga|tono|conciso|breve|directo|permiso|aprobación|confirmación
  dependencia|dependencias|librerías|bibliotecas|paquetes|lockfile|versiones|generados|generado|sudo
  variables|funciones|métodos|clases|componentes|módulos|imports|exports|nombres|identificadores|constantes|globales|tipos|tipado
  excepciones|callbacks|ternarios|abstracciones|abreviaturas|cadenas|tabs|tabuladores|espacios|comillas|sangría|snake_case|camelcase|kebab-case
  estilo|estilos|linter|lint|formateador|logger|logs|warnings|mocks|fixtures|cobertura|unitarias|unitarios|integración
  migraciones|consultas|queries|sql|endpoints|rutas|controladores|scripts|utc|secretos|credenciales|contraseñas|producción
  lógica|reglas de negocio, números mágicos, datos reales|personales|sensibles, variable de entorno, punto y coma, en|sin las|los? tests|pruebas`;

export const features = phrases`
  botón|botones|página|pantalla|modal|menú|spinner|icono|formulario|campo|cabecera|tarjeta|pestaña|panel|gráfico|lista|fila|columna|tabla
  usuario|usuarios|visitantes|invitados|carrito|checkout|pedido|pedidos|precio|factura|invitación|invitaciones|login|clic|pulsar
  notificación|filtro|filtros|resultado|total|exportación|subida|job|funcionalidad`;
