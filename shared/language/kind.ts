import { readSentence, type Sentence } from './mood/mood';
import { splitSentences } from './text/sentences';

/** Someone already chose to keep this text, so less evidence is needed than to notice a rule unasked. */
const ruleGenerality = { opening: 2, later: 3 };
/** An entry opens with its point. What follows is reasons and examples. */
const leadingSentences = 3;
const leadingCharacters = 2000;

/** A standing instruction is a rule. Anything hedged, one-off or doubtful is a fact. */
export function decideKind(text: string): 'rule' | 'fact' {
  const sentences = splitSentences(text.slice(0, leadingCharacters))
    .slice(0, leadingSentences)
    .flatMap((sentence) => readSentence(sentence) ?? []);
  const [first, second] = sentences;
  if (!first || first.mood === 'one-off' || first.mood === 'hedged' || first.mood === 'question')
    return 'fact';
  if (second?.mood === 'afterthought') return 'rule';
  return sentences.some(isRule) && !sentences.some(isRetraction) ? 'rule' : 'fact';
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
