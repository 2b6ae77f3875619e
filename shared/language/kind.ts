import { readSentence, type Sentence } from './mood/mood';
import { splitSentences } from './text/sentences';

/** Someone already chose to keep this text, so less evidence is needed than to notice a rule unasked. */
const ruleGenerality = { opening: 2, later: 3 };
/** An entry opens with its point. What follows is reasons and examples. */
const leadingSentences = 3;
const leadingCharacters = 2000;

function openingOf(text: string): Sentence[] {
  return splitSentences(text.slice(0, leadingCharacters))
    .slice(0, leadingSentences)
    .flatMap((sentence) => readSentence(sentence) ?? []);
}

function isUnsure({ mood }: Sentence): boolean {
  return mood === 'one-off' || mood === 'hedged' || mood === 'question';
}

/** A standing instruction is a rule. Anything hedged, one-off or doubtful is a fact. */
export function decideKind(text: string): 'rule' | 'fact' {
  const sentences = openingOf(text);
  const [first, second] = sentences;
  if (!first || isUnsure(first)) return 'fact';
  if (second?.mood === 'afterthought') return 'rule';
  return sentences.some(isRule) && !sentences.some(isRetraction) ? 'rule' : 'fact';
}

/** Hedged, one-off or doubtful wording, which must not take the place of what was said for good. */
export function isTentative(text: string): boolean {
  const [first, ...later] = openingOf(text);
  return first !== undefined && (isUnsure(first) || later.some(isRetraction));
}

function isRule({ mood, generality, isCorrection, isReminder }: Sentence, position: number): boolean {
  const needed = position === 0 ? ruleGenerality.opening : ruleGenerality.later;
  const emphasis = isCorrection || isReminder ? 1 : 0;
  return mood === 'standing' || (mood === 'directive' && generality + emphasis >= needed);
}

/** "Just for today." or "Not sure, though.", said after the instruction. */
export function isRetraction({ mood, body, directive }: Sentence): boolean {
  return (
    (mood === 'one-off' || mood === 'hedged') &&
    body.length <= 5 &&
    (directive?.form ?? 'slogan') === 'slogan'
  );
}
