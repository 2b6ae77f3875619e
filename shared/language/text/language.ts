import { commonWords as english } from '../en/common-words';
import { commonWords as spanish } from '../es/common-words';
import { commonWords as portuguese } from '../pt/common-words';
import { wordSet } from './word-set';
import type { Word } from './words';

export type Language = 'en' | 'pt' | 'es' | 'fa';

/** German, French, Italian, Dutch and Arabic share a script with ours, and must not be read as them. */
const neighbours = wordSet`
  der das und nicht nie niemals immer ist sind mit für auf ein eine kein keine wir ich bitte statt von zu den im
  les est pas ne jamais toujours avec pour dans une nous je sur au du et sont il
  non che di gli della sono mai questo nel invece het een niet nooit altijd geen wij ik van voor
  في لا إلى على هذا هذه ليس يجب التي الذي`;

const persianLetter = /[\u0620-\u06d3]/;
const otherScript = /[\u0370-\u05ff\u0900-\u1dff\u3040-\ud7ff]/;

/** Null for a language that has no word lists. Text that gives no sign, such as "pnpm only", is English. */
export function detectLanguage(words: Word[]): Language | null {
  const score = { en: 0, pt: 0, es: 0, fa: 0, other: 0 };
  for (const { text, written, isQuoted } of words) {
    if (isQuoted) continue;
    if (neighbours.has(text)) score.other += persianLetter.test(text) ? 9 : 1;
    else if (persianLetter.test(text)) score.fa += 2;
    else if (otherScript.test(text)) score.other += 2;
    if (english.has(text)) score.en += 1;
    if (portuguese.has(text) || /[ãõçêô]|(?:nh|lh)[aeo]s?$|agem$/.test(written)) score.pt += 1;
    if (spanish.has(text) || /ñ|ión$|ciones$|dad$/.test(written)) score.es += 1;
  }
  const candidates = ['en', 'es', 'pt', 'fa', 'other'] as const;
  const best = candidates.reduce((leader, next) => (score[next] > score[leader] ? next : leader));
  return best === 'other' ? null : best;
}
