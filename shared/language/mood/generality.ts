import type { Phrases } from '../text/phrases';
import { isIdentifier, isPause, type Word } from '../text/words';
import type { Cues } from './cues';
import type { Directive, Form } from './directive';

/** How much a form alone suggests that it is meant for good. */
const formWeights: Record<Form, number> = {
  ban: 4,
  verdict: 4,
  preference: 4,
  custom: 4,
  habit: 2,
  prohibition: 2,
  obligation: 1,
  slogan: 1,
  action: 0,
  wish: 0,
  task: -2,
};

/**
 * How far a directive reaches beyond the task at hand. Recurring occasions, kinds of things and contrasts
 * count for it; "this", "the" and the names of files count against it.
 */
export function weighGenerality({ form, isAlways, object }: Directive, body: Word[], cues: Cues): number {
  const general = without(cues.thisProject, beforeReason(body, cues));
  const about = object.filter((word) => general.includes(word));
  const hasOccasion = cues.occasions.occursIn(general);
  const isUniversal = cues.universals.occursIn(general);
  const signs: [holds: boolean, weight: number][] = [
    [isAlways, form === 'obligation' ? 2 : 5],
    [hasOccasion, 3],
    [isUniversal, form === 'obligation' && cues.universals.opens(general) ? 2 : 1],
    [cues.contrasts.occursIn(general), 1],
    [cues.practices.occursIn(general), 1],
    [isAboutKinds(about, cues), 1],
    [cues.thisProject.occursIn(body), 1],
    [cues.pointers.occursIn(general), -3],
    [about.some(isIdentifier) && form !== 'habit' && form !== 'slogan', -1],
    [about.length === 0, -3],
  ];
  const weight = signs.reduce((sum, [holds, value]) => sum + (holds ? value : 0), formWeights[form]);
  const articles = about.filter((word) => cues.articles.has(word)).length;
  return weight - Math.min(articles, hasOccasion || isUniversal ? 1 : 2);
}

/** The reason for a rule is about particulars, and says nothing of its reach. */
export function beforeReason(words: Word[], cues: Cues): Word[] {
  const reason = cues.subordinators.find(words.slice(2));
  return reason ? words.slice(0, reason.from + 2) : words;
}

function without(list: Phrases, words: Word[]): Word[] {
  const span = list.find(words);
  return span ? [...words.slice(0, span.from), ...words.slice(span.to)] : words;
}

/** A plural with no article before it: "write tests", but not "write the tests". */
function isAboutKinds(object: Word[], cues: Cues): boolean {
  const end = object.findIndex((word) => isPause(word) || cues.articles.has(word));
  return object.slice(0, end === -1 ? undefined : end).some(cues.isPlural);
}
