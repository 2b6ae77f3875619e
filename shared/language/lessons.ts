import { isRetraction } from './kind';
import { readSentence, type Sentence } from './mood/mood';
import { ownPassages } from './own-words';
import { splitSentences } from './text/sentences';
import { isPause } from './text/words';

export interface Lesson {
  /** A short entry, without lead-ins such as "No, from now on,". */
  text: string;
  /** The person's words: an exact substring of the message. */
  quote: string;
  kind: 'rule' | 'fact';
}

/** The generality that a directive needs when it does not say that it is for good. */
const neededGenerality = { inCorrection: 2, alone: 3, besideTask: 5 };

/** People put their own words before and after a long paste, so only the two ends of a long message are read. */
const sentencesAtEachEnd = 40;

/**
 * Corrections, standing instructions, stated preferences and "remember that…" in what a person typed.
 * `rejection` says that the message is the reason given for rejecting a tool call.
 */
export function findLessons(message: string, options: { rejection?: boolean } = {}): Lesson[] {
  const sentences = ownSentences(message).flatMap((text) => readSentence(text) ?? []);
  const isCorrection = options.rejection === true || sentences.some((sentence) => sentence.isCorrection);
  const lessons = new Map<string, Lesson>();
  for (const [index, sentence] of sentences.entries()) {
    const isBesideTask = sentences.some((other) => other !== sentence && isTask(other));
    const situation = isBesideTask ? 'besideTask' : isCorrection ? 'inCorrection' : 'alone';
    const kind = lessonKind(sentence, sentences[index + 1], situation);
    if (!kind) continue;
    const text = entryText(sentence);
    if (!lessons.has(text)) lessons.set(text, { text, quote: sentence.text, kind });
  }
  return [...lessons.values()];
}

function ownSentences(message: string): string[] {
  const all = ownPassages(message).flatMap(splitSentences);
  if (all.length <= 2 * sentencesAtEachEnd) return all;
  return [...all.slice(0, sentencesAtEachEnd), ...all.slice(-sentencesAtEachEnd)];
}

/** Beside a task, "don't change the API" is a condition of that task and no more. */
function isTask({ mood, directive, generality }: Sentence): boolean {
  return directive !== null && mood !== 'standing' && mood !== 'afterthought' && generality <= 0;
}

function lessonKind(
  sentence: Sentence,
  next: Sentence | undefined,
  situation: keyof typeof neededGenerality,
): Lesson['kind'] | null {
  const { mood, body, cues, generality, isReminder, isFromNowOn } = sentence;
  if (body.length < 2 || (next && isRetraction(next))) return null;
  if (mood === 'standing') return 'rule';
  if (mood !== 'directive' && mood !== 'statement') return null;
  if (next?.mood === 'afterthought') return 'rule';
  if (mood === 'directive' && generality + (isReminder ? 2 : 0) >= neededGenerality[situation]) return 'rule';
  if (mood === 'statement' && (isReminder || isFromNowOn)) return 'fact';
  const isPointed = situation === 'inCorrection' || cues.contrasts.occursIn(body);
  return cues.conventions.occursIn(body) && isPointed ? 'fact' : null;
}

function entryText({ text, body, cues }: Sentence): string {
  const closing = cues.fromNowOn.find(body);
  const kept = closing?.to === body.length ? body.slice(0, closing.from) : [...body];
  while (kept.at(-1)?.written === ',' || kept.at(-1)?.written === ':') kept.pop();
  const start = kept[0]?.start ?? 0;
  const words = text.slice(start, kept.at(-1)?.end).replace(/\s+/g, ' ');
  // "pnpm" and "useState" keep their spelling; a sentence that opens with a verb gets its capital.
  const opensWithName = isPause(kept[1]) || !/^[a-zà-ÿ']+ /.test(words);
  return `${opensWithName ? words : words.charAt(0).toUpperCase() + words.slice(1)}.`;
}
