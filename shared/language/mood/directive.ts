import { isPause, type Word } from '../text/words';
import type { Cues } from './cues';

export type Form =
  | 'habit'
  | 'action'
  | 'task'
  | 'prohibition'
  | 'ban'
  | 'verdict'
  | 'preference'
  | 'custom'
  | 'obligation'
  | 'wish'
  | 'slogan';

/** Wording that tells the agent what to do, whether once or always. */
export interface Directive {
  form: Form;
  /** "Always" or "never" governs it. */
  isAlways: boolean;
  /** What it is about, without the verb. */
  object: Word[];
}

const longestSlogan = 12;
const longestFronting = 14;

export function findDirective(body: Word[], cues: Cues): Directive | null {
  const order = readOrder(body, cues) ?? readLaterOrder(body, cues);
  return order ?? readStatedNorm(body, cues) ?? readSlogan(body, cues);
}

function readOrder(clause: Word[], cues: Cues): Directive | null {
  const marks = { isAlways: false, isNegated: false, isInsisted: false };
  let rest = clause;
  for (let length = readMark(rest, cues, marks); length > 0; length = readMark(rest, cues, marks)) {
    rest = rest.slice(length);
  }
  if (cues.bans.opens(rest)) return { form: 'ban', isAlways: marks.isAlways, object: rest.slice(1) };
  const imperative = cues.readImperative(rest, marks.isNegated);
  if (!imperative)
    return marks.isInsisted ? { form: 'action', isAlways: marks.isAlways, object: rest } : null;
  const { object, type, isNegated } = imperative;
  const isAlways = marks.isAlways || governsAfterVerb(object, rest, cues);
  if (cues.bans.occursIn(rest.slice(-2))) return { form: 'ban', isAlways, object };
  return { form: isNegated ? 'prohibition' : type, isAlways, object };
}

/** One of the words that may come before the verb. Returns its length, and notes what it says. */
function readMark(
  rest: Word[],
  cues: Cues,
  marks: Record<'isAlways' | 'isNegated' | 'isInsisted', boolean>,
): number {
  if (cues.bans.opens(rest) || cues.frontings.lengthAt(rest, 0) > 1) return 0;
  const always = cues.always.lengthAt(rest, 0);
  const insistence = cues.insistence.lengthAt(rest, 0);
  const negation = insistence > 0 ? 0 : cues.negations.lengthAt(rest, 0);
  marks.isAlways ||= always > 0;
  marks.isNegated ||= negation > 0;
  marks.isInsisted ||= insistence > 0;
  const limiter = cues.contrasts.has(rest[0]) ? 1 : 0;
  return Math.max(always, insistence, negation, limiter, cues.fillers.lengthAt(rest, 0));
}

/** "Usa siempre…", or anywhere before a verb that comes last. In "make it always visible" it governs no order. */
function governsAfterVerb(object: Word[], clause: Word[], cues: Cues): boolean {
  const isVerbLast = object[0] === clause[0];
  return isVerbLast ? cues.always.occursIn(object) : cues.always.opens(object);
}

/** An order after an opening clause: "When you touch the schema, regenerate the types." */
function readLaterOrder(body: Word[], cues: Cues): Directive | null {
  const isFronted = cues.frontings.opens(body);
  const hasPause = body.some(isPause);
  for (let index = 1; index < body.length; index += 1) {
    const isClauseStart = isPause(body[index - 1]);
    const mayLackComma = isFronted && !hasPause && index > 1 && index < longestFronting;
    if (!isClauseStart && !mayLackComma) continue;
    const order = readOrder(body.slice(index), cues);
    if (!order || order.object.length === 0) continue;
    const isPlain =
      order.isAlways || order.form === 'habit' || order.form === 'prohibition' || order.form === 'ban';
    const followsSubject = /^(?:i|you|we|they|to|it|the|a|que|se|de|o|el|la)$/.test(
      body[index - 1]?.text ?? '',
    );
    const followsFiniteVerb = cues.isFiniteVerb(body[index - 1] as Word);
    if (
      isClauseStart ||
      (!followsSubject && !followsFiniteVerb && (isPlain || cues.articles.opens(order.object)))
    ) {
      return order;
    }
  }
  return null;
}

const statedNorms = [
  ['verdicts', 'verdict'],
  ['preferences', 'preference'],
  ['customs', 'custom'],
  ['wishes', 'wish'],
  ['obligations', 'obligation'],
] as const;

/** A norm in the form of a statement: "I prefer tabs", "Every fix needs a test". */
function readStatedNorm(body: Word[], cues: Cues): Directive | null {
  for (const [list, form] of statedNorms) {
    const span = cues[list].find(body);
    if (!span) continue;
    const isAlways = cues.always.occursIn(body.slice(Math.max(0, span.from - 1), span.to + 3));
    const isAboutSubject = form === 'obligation' || form === 'verdict';
    const isVerbLast = span.to === body.length;
    return { form, isAlways, object: isAboutSubject || isVerbLast ? body : body.slice(span.from + 1) };
  }
  return null;
}

/** "Tabs, not spaces." */
function readSlogan(body: Word[], cues: Cues): Directive | null {
  if (body.length < 2 || body.length > longestSlogan || body.some(cues.isFiniteVerb)) return null;
  const isSlogan = cues.slogans.occursIn(body) || cues.contrasts.occursIn(body.slice(1));
  return isSlogan ? { form: 'slogan', isAlways: cues.always.occursIn(body), object: body } : null;
}
