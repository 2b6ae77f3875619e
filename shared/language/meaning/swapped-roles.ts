import { has, isSubstantial, type Term } from './term';
import { valueSetOf } from './values';

/** The same words in other roles: "A calls B" and "B calls A", "lint before tests" and "tests before lint". */
export function swapsRoles(older: Term[], newer: Term[]): boolean {
  const left = older.filter((term) => isSubstantial(term) && has(newer, term));
  const right = newer.filter((term) => isSubstantial(term) && has(older, term));
  if (differsInDirection(left, right)) return true;
  if (spelled(left) === spelled(right)) return false;
  const swapsValues = spelled(rivalValues(left)) !== spelled(rivalValues(right));
  return swapsValues || differsInSequence(left, right) || swapsPlaces(left, right);
}

function spelled(terms: Term[]): string {
  return terms.map(({ text }) => text).join(' ');
}

/** Values of which the statement has several from one set, so that their order tells which is which. */
function rivalValues(terms: Term[]): Term[] {
  const sets = terms.map(({ text }) => valueSetOf(text));
  return terms.filter(
    (_, index) => sets[index] && sets.indexOf(sets[index]) !== sets.lastIndexOf(sets[index]),
  );
}

function differsInDirection(left: Term[], right: Term[]): boolean {
  const areOpposite = (a: Term, b: Term): boolean => [a.after, b.after].sort().join() === 'from,to';
  return left.some((a) => right.some((b) => a.text === b.text && areOpposite(a, b)));
}

function differsInSequence(left: Term[], right: Term[]): boolean {
  const [first, second] = [left, right].map((terms) => {
    const link = terms.findIndex(({ text }) => text === 'before' || text === 'after');
    return link === -1 ? [] : terms.slice(link + 1, link + 3);
  });
  return first !== undefined && first.length > 0 && !first.some((term) => has(second ?? [], term));
}

/** In one frame only the items of a list, or a noun and its adjective, can change places and mean the same. */
function swapsPlaces(left: Term[], right: Term[]): boolean {
  const frame = (terms: Term[]): string =>
    terms.map(({ after, isSetting }) => `${after} ${isSetting}`).join();
  if (frame(left) !== frame(right)) return false;
  const isFronted = left.length > 2 && left.every(({ after }) => after === null) && isRotation(left, right);
  if (isFronted) return false;
  const moved = left.filter((term, index) => term.text !== right[index]?.text);
  const isOnePhrase = moved.length === 2 && moved[0]?.modifies === moved[1]?.text;
  return !isOnePhrase && !moved.some(({ after }) => after === 'and');
}

/** "On Fridays the index is rebuilt": a phrase has moved from one end to the other. */
function isRotation(left: Term[], right: Term[]): boolean {
  return ` ${spelled([...left, ...left])} `.includes(` ${spelled(right)} `);
}
