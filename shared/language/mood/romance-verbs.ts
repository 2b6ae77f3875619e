import type { WordSet } from '../text/word-set';
import type { Word } from '../text/words';
import type { Imperative, VerbType } from './cues';

export interface RomanceVerbs {
  /** Infinitives. A verb whose stem changes is listed under each stem: "pedir pidir". */
  byType: Record<VerbType, WordSet>;
  /** Forms that no ending explains, each with its infinitive. */
  irregular: Map<string, string>;
  clitics: RegExp;
  /** After a negation, a form that is an order even if its verb is not listed. */
  negativeOrder?: RegExp;
  isFiniteVerb: (word: Word) => boolean;
  /** Words after which a finite verb belongs to another clause. */
  clauseOpeners: WordSet;
}

const verbTypes = ['habit', 'action', 'edit', 'task'] as const;
const ending = /^(.{2,}?)(ar|er|ir|ad|ed|as|es|an|en|am|em|a|e)$/;

/** Spelling keeps a stem's sound before another vowel: tocar -> toque, corregir -> corrija. */
function stemSpellings(stem: string): string[] {
  const respelled = stem.replace(/qu$/, 'c').replace(/gu$/, 'g').replace(/j$/, 'g');
  return [stem, respelled, stem.replace(/c$/, 'z'), stem.replace(/g$/, 'gu')];
}

/**
 * A negative order takes the subjunctive, which swaps the vowel: "no uses" is an order, "no usa" a remark.
 * An ending in -s is an order only then; otherwise the word is a plural noun ("pruebas").
 */
function infinitivesOf(form: string, isNegated: boolean): string[] {
  const [, stem, suffix] = ending.exec(form) ?? [];
  if (stem === undefined || suffix === undefined) return [];
  if (suffix.endsWith('r')) return [form];
  if (!isNegated && /[snm]$/.test(suffix)) return [];
  const swapped = suffix.startsWith('e') ? ['ar'] : ['er', 'ir'];
  const conjugations = isNegated ? swapped : ['ar', 'er', 'ir'];
  return stemSpellings(stem).flatMap((spelling) => conjugations.map((end) => spelling + end));
}

function typeOf(text: string, isNegated: boolean, verbs: RomanceVerbs): VerbType | undefined {
  const forms = [text, text.replace(verbs.clitics, '')];
  const infinitives = forms.flatMap((form) => verbs.irregular.get(form) ?? infinitivesOf(form, isNegated));
  return verbTypes.find((type) => infinitives.some((infinitive) => verbs.byType[type].has(infinitive)));
}

/** Portuguese and Spanish orders open with their verb, after any "me" or "te". */
export function readRomanceImperative(
  clause: Word[],
  isNegated: boolean,
  verbs: RomanceVerbs,
): Imperative | null {
  const pronoun = isNegated ? /^(?:me|te|nos|lo|la|los|las|le)$/ : /^me$/;
  const [verb, ...object] = pronoun.test(clause[0]?.text ?? '') ? clause.slice(1) : clause;
  if (!verb) return null;
  const isUnlistedOrder = isNegated && verbs.negativeOrder?.test(verb.text) && object.length > 0;
  const type = typeOf(verb.text, isNegated, verbs) ?? (isUnlistedOrder ? 'action' : null);
  if (!type) return null;
  const end = object.findIndex(({ text }) => /^[,;:]$/.test(text) || verbs.clauseOpeners.has(text));
  const opensWithSubject = object.slice(0, end === -1 ? 5 : end).some(verbs.isFiniteVerb);
  return opensWithSubject && !isNegated ? null : { type, isNegated, object };
}
