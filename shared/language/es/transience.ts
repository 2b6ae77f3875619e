import type { TransienceCues } from '../text/dates';
import { phrases } from '../text/phrases';

export const transience: TransienceCues = {
  forNow: phrases`
    por ahora, de momento, por el momento, temporalmente, solo esta vez, solo hoy, hasta mañana`,
  inProgress: phrases`
    en curso|progreso, todavía|aún estoy|estamos *ndo, estoy|estamos trabajando|depurando|investigando|migrando|refactorizando, a medias`,
  deadlines: phrases`
    hasta|plazo|vence|caduca|termina, fecha límite, previsto|prevista|programado|programada para`,
  notDeadlines: phrases`hasta que`,
  history: phrases`era|eran|fue|fueron|usábamos|usaba|desde|tenía`,
  conditions: phrases`si|cuando|mientras|antes|después`,
  months: 'enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre'.split(
    ' ',
  ),
};
