import { commonWords as english } from '../en/common-words';
import { commonWords as spanish } from '../es/common-words';
import { commonWords as portuguese } from '../pt/common-words';
import { wordSet } from './word-set';
import type { Word } from './words';

export type Language = 'en' | 'pt' | 'es' | 'fa';

/** German, French, Italian and Dutch, and then Arabic, share a script with ours, and must not be read as them. */
const neighbours = wordSet`
  der und nicht nie niemals immer ist sind mit fur auf ein eine kein keine wir ich bitte statt von zu den
  les est pas ne jamais toujours avec pour dans une nous je sur au du et sont il
  non che di gli della sono mai questo nel invece het een niet nooit altijd geen wij ik van voor`;
const arabic = wordSet`في لا إلى على هذا هذه ليس يجب التي الذي`;

const firstNonLatin = '\u0370';
const persianLetter = /[\u0620-\u06d3]/;
const otherScript = /[\u0370-\u04ff]|[\u05d0-\u05ea]|[\u0904-\u1cff]|[\u3041-\ud7a3]/;

const latinLanguages = [
  { language: 'en', words: english, spelling: /(?:ing|ed|ly|tions?)$|^wh|th/ },
  {
    language: 'es',
    words: spanish,
    spelling: /ñ|^está$|ión$|(?:ones|dad|miento|ad[ao]s?|[^e]os|ias?|[aei]rl[ao])$/,
  },
  {
    language: 'pt',
    words: portuguese,
    spelling: /[ãõçêôà]|^é$|^está$|[nl]h[aeo]|(?:agem|dade|ad[ao]s?|[^e]os|ias?|eis|gens|ei)$/,
  },
] as const;

/** Spelling counts for less than a known word, since every language borrows English terms. */
const spellingWeight = 0.4;

/** Null for a language that has no word lists. Text that gives no sign, such as "pnpm only", is English. */
export function detectLanguage(words: Word[]): Language | null {
  const score = { en: 0, es: 0, pt: 0, fa: 0, other: 0 };
  for (const { text, written, isQuoted } of words) {
    if (isQuoted) continue;
    if (text >= firstNonLatin) {
      if (!persianLetter.test(text)) score.other += otherScript.test(text) ? 2 : 0;
      else if (arabic.has(text)) score.other += 9;
      else score.fa += 2;
      continue;
    }
    if (neighbours.has(text)) score.other += 1;
    for (const { language, words: known, spelling } of latinLanguages) {
      score[language] += known.has(text) ? 1 : Number(spelling.test(written)) * spellingWeight;
    }
  }
  const candidates = ['en', 'es', 'pt', 'fa', 'other'] as const;
  const best = candidates.reduce((leader, next) => (score[next] > score[leader] ? next : leader));
  return best === 'other' ? null : best;
}
