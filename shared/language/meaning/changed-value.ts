import type { Claim } from './claim';
import type { Term } from './term';
import { exclusiveVerbs, lightVerbs, openVerbs, valueSetOf } from './values';

/** A claim, and the terms in which it differs from the other. */
interface Side {
  claim: Claim;
  value: Term[];
}

/** Whether two claims that agree in all else give different answers to one question. */
export function isChangedValue(older: Side, newer: Side): boolean {
  const sides = [older, newer];
  if (!sides.every(isOneSlot) || sides.every(({ value }) => value.some(({ isSetting }) => isSetting)))
    return false;
  const shared = older.claim.terms.filter((term) => !older.value.includes(term));
  const leading = older.claim.terms.slice(
    0,
    older.claim.terms.findIndex((term) => term === older.value[0]),
  );
  const isOpen =
    leading.slice(-2).some(({ text }) => openVerbs.has(text)) && older.value[0]?.after !== 'with';
  const isListed = sides.some(({ claim }) => claim.terms.some(({ after }) => after === 'and'));
  const sets = sides.flatMap(({ value }) => value.map(({ text }) => valueSetOf(text)));
  const set = sets.every((other) => other === sets[0]) ? sets[0] : undefined;
  if (set?.type === 'quantity') return shared.length > 0 && !sides.some(opensClaim);
  if (isOpen || isListed) return false;
  if (set?.type === 'quality') return true;
  if (set) return !sides.every(narrowsSubject);
  return (
    shared.some(({ text }) => !lightVerbs.has(text)) &&
    !sides.some(narrowsSubject) &&
    isNamedValue(older, newer, shared)
  );
}

function isOneSlot({ claim, value }: Side): boolean {
  const positions = value.map((term) => claim.terms.indexOf(term));
  return value.length <= 3 && Math.max(...positions) - Math.min(...positions) < value.length;
}

function opensClaim({ claim, value }: Side): boolean {
  return claim.terms[0] === value[0] && !value[0]?.isSetting;
}

/** "Python code", "for Go", "of March": the value says which thing is meant. */
function narrowsSubject(side: Side): boolean {
  const last = side.value.at(-1);
  const isAttribute =
    last?.modifies != null &&
    last.after === null &&
    !side.claim.terms.some(({ text, modifies }) => text === 'use' && modifies === side.value[0]?.text);
  return opensClaim(side) || isAttribute || last?.after === 'for' || last?.after === 'of';
}

/** Values that no list knows: places, paths, owners, tools. The frame must show that only one can hold. */
function isNamedValue(older: Side, newer: Side, shared: Term[]): boolean {
  const sides = [older, newer];
  if (sides.some(({ value }) => value.some(({ isSetting }) => isSetting))) return false;
  const hasSubject = shared.some(({ isSetting }) => isSetting);
  const isExclusive = sides.some(({ claim }) => claim.terms.some(({ text }) => exclusiveVerbs.has(text)));
  if (isExclusive && hasSubject) return true;
  if (!sides.every(({ value }) => value.some(({ isName }) => isName))) return false;
  if (newer.claim.isUpdate) return true;
  const [before, after] = sides.map(({ value }) => value[0]?.after);
  if (before !== after) return false;
  if (
    before === 'is' ||
    before === 'with' ||
    (before === 'in' && (hasSubject || shared.some(({ text }) => text === 'store')))
  )
    return true;
  // "Use Zod for validation": the purpose is what makes a second tool a rival.
  return (
    before === null &&
    shared.some(({ text }) => text === 'use') &&
    shared.some((term) => term.after === 'for' || term.after === 'to')
  );
}
