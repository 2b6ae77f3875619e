import { isPause } from '../text/words';
import type { Sentence } from './mood';

/** The sentence as an entry: without its lead-in or a closing "from now on", and with a full stop. */
export function entryText({ text, body, cues, directive }: Sentence): string {
  const closing = cues.fromNowOn.find(body);
  const kept = closing?.to === body.length && closing.from > 0 ? body.slice(0, closing.from) : [...body];
  while (isPause(kept.at(-1)) && kept.at(-1)?.written !== ')') kept.pop();
  const words = text.slice(kept[0]?.start, kept.at(-1)?.end).replace(/\s+/g, ' ');
  // A name such as "pnpm" keeps its spelling, and it is a statement or a slogan that opens with one.
  const isOrder = directive !== null && directive.object[0] !== body[0];
  const opensWithWord = /^[a-zà-ÿ']+ /.test(words) && (isOrder || cues.opensSentence.has(body[0]));
  return `${opensWithWord ? words.charAt(0).toUpperCase() + words.slice(1) : words}.`;
}
