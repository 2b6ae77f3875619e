export const prepositions = ['in', 'for', 'with', 'to', 'from', 'by', 'of'] as const;
export type Preposition = (typeof prepositions)[number];

/** What a word does in a statement, when it is not part of what the statement is about. */
export type Role =
  | Preposition
  /** Adds nothing: "the", "always", "please". */
  | 'empty'
  | 'is'
  | 'and'
  | 'not'
  /** Reverses the clause, even a negated one: "avoid", "forbidden". */
  | 'opposite'
  | 'instead'
  | 'without'
  /** Opens a condition or a relative clause. */
  | 'when'
  | 'because'
  /** Says that something has changed: "now", "moved". */
  | 'changed';

/** How one language's words map to roles and to concepts, whose names all languages share. */
export interface Glossary {
  /** Words and phrases between commas, matched as they are. */
  roles: Record<Role, string>;
  /**
   * One concept a line, `name: word, a phrase`, matched by stem. A name of several parts gives them all,
   * and a part may be a role: `opposite enable: disable`.
   */
  concepts: string;
  stem: (word: string) => string;
  /** Takes apart a word that carries more than one meaning, such as a verb and its negation. */
  split: (word: string) => string[];
  isVerbLast: boolean;
}
