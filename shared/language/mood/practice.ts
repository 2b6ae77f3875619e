import type { Word } from '../text/words';
import type { Cues } from './cues';
import { beforeReason } from './generality';
import type { Sentence } from './mood';
import { tools } from './tools';

export function isCraft(words: Word[], cues: Cues): boolean {
  return cues.practices.occursIn(words) || tools.occursIn(words);
}

/** "Migrations" or "every release", but not "it", "we" or "the export". */
function opensWithKind(words: Word[], cues: Cues): boolean {
  const particular = [cues.person, cues.pronouns, cues.pointers, cues.articles, cues.beforeVerb];
  return !particular.some((list) => list.opens(words)) && !cues.features.occursIn(words.slice(0, 2));
}

/**
 * A convention that is put as a plain statement: "Timestamps are always in UTC." The same form reports a
 * fault ("Migrations always time out"), so any word of trouble rules it out.
 */
export function statesPractice({ body, cues, mood }: Sentence, isCorrection: boolean): boolean {
  const words = cues.thisProject.removeFrom(beforeReason(body, cues));
  if (mood !== 'statement' || words.length < 4 || cues.troubles.occursIn(body)) return false;
  if (!opensWithKind(words, cues)) return false;
  const isGeneral = cues.always.occursIn(words) || cues.universals.opens(words);
  // A correction or "in this repo" already says that it is about the way of working.
  if (!isCorrection && !cues.thisProject.occursIn(body)) {
    return isGeneral && isCraft(words, cues) && cues.arrangements.occursIn(words);
  }
  return isGeneral || (cues.contrasts.occursIn(words) && words.slice(0, 3).some(cues.isPlural));
}
