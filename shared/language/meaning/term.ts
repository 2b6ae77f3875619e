import type { Preposition } from './glossary';
import { impliedNouns, lightWords } from './values';

export interface Term {
  text: string;
  isName: boolean;
  /** The role word that introduced it, if any still governs it. */
  after: Preposition | 'is' | 'and' | null;
  /** It says what or when the statement is about: it is in the subject or in a condition. */
  isSetting: boolean;
  /** The term that follows with no word between: "Python" in "Python code". */
  modifies: string | null;
}

export function has(terms: Term[], { text }: Term): boolean {
  return terms.some((term) => term.text === text);
}

export function isSubstantial({ text, isSetting }: Term): boolean {
  // "The new API" is another subject than "the API".
  if (text === 'new' && isSetting) return true;
  return !lightWords.has(text) && !impliedNouns.has(text);
}

/** The terms of `these` that `those` lack, light ones aside. */
export function missingFrom(those: Term[], these: Term[]): Term[] {
  return these.filter((term) => isSubstantial(term) && !has(those, term));
}
