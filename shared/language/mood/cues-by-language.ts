import { cues as en } from '../en/cues';
import { cues as es } from '../es/cues';
import { cues as fa } from '../fa/cues';
import { cues as pt } from '../pt/cues';
import { detectLanguage } from '../text/language';
import type { Word } from '../text/words';
import type { Cues } from './cues';

export const cuesByLanguage = { en, pt, es, fa };

export function cuesFor(words: Word[]): Cues | null {
  const language = detectLanguage(words);
  return language && cuesByLanguage[language];
}
