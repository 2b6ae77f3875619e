import type { TransienceCues } from '../text/dates';
import { phrases } from '../text/phrases';

export const transience: TransienceCues = {
  forNow: phrases`
    por enquanto|ora, temporariamente, só desta|dessa vez, só hoje, até amanhã`,
  inProgress: phrases`
    em andamento, ainda estou|estamos *ndo, estou|estamos trabalhando|depurando|investigando|migrando|refatorando, parei|paramos em|no|na`,
  deadlines: phrases`
    até|prazo|vence|expira|termina, previsto|prevista|marcado|marcada|agendado|agendada para`,
  notDeadlines: phrases`até que|mesmo`,
  history: phrases`era|eram|foi|foram|usávamos|usava|desde|tinha`,
  conditions: phrases`se|quando|enquanto|antes|depois`,
  months: 'janeiro fevereiro marco abril maio junho julho agosto setembro outubro novembro dezembro'.split(
    ' ',
  ),
};
