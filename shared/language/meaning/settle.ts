import type { Claim, Term } from './claim';
import { isChangedValue } from './changed-value';
import { impliedNouns, lightVerbs, valueSetOf } from './values';

export type Verdict = 'same' | 'refines' | 'contradicts';

/** What two claims come to, or null unless their wording leaves no doubt. */
export function settle(older: Claim, newer: Claim): Verdict | null {
  const verdict = comparePoints(older, newer);
  if (verdict === null) return null;
  // Replacing the older would lose whatever else it says.
  if (verdict === 'contradicts') return older.remarks.length === 0 || older.isReason ? verdict : null;
  if (older.remarks.join() === newer.remarks.join()) return verdict;
  if (older.remarks.length === 0) return 'refines';
  return newer.remarks.length === 0 && verdict === 'same' ? verdict : null;
}

function has(terms: Term[], { text }: Term): boolean {
  return terms.some((term) => term.text === text);
}

function isSubstantial({ text }: Term): boolean {
  return !lightVerbs.has(text) && !impliedNouns.has(text);
}

/** The terms of `these` that `those` lack, light ones aside. */
function missingFrom(those: Term[], these: Term[]): Term[] {
  return these.filter((term) => isSubstantial(term) && !has(those, term));
}

function comparePoints(older: Claim, newer: Claim): Verdict | null {
  if (!older.terms.some(isSubstantial) || !newer.terms.some(isSubstantial)) return null;
  if (differInLightWords(older, newer)) return null;
  if (older.isNegative !== newer.isNegative) return compareOpposed(older, newer);
  const dropped = missingFrom(newer.terms, older.terms);
  const added = missingFrom(older.terms, newer.terms);
  if (dropped.length > 0 && added.length > 0) {
    return !older.isNegative && replacesValue(older, newer, dropped, added) ? 'contradicts' : null;
  }
  if (swapsRoles(older.terms, newer.terms)) return null;
  if (dropped.length > 0) return isListed(dropped, older) && newer.rejected.length === 0 ? 'same' : null;
  const keepsRejected = missingFrom(newer.rejected, older.rejected).length === 0;
  const addsRejected = missingFrom(older.rejected, newer.rejected).length > 0;
  if (added.length > 0 && !isListed(added, newer) && !isVersion(added, newer)) return null;
  if (added.length > 0 || addsRejected) return keepsRejected ? 'refines' : null;
  return 'same';
}

/** Either wording may leave a light word out, but "write tests" is not "run tests". */
function differInLightWords(older: Claim, newer: Claim): boolean {
  const distinctive = ['run', 'write', 'store', 'send'];
  const own = (claim: Claim, other: Claim, among: (text: string) => boolean): boolean =>
    claim.terms.some((term) => among(term.text) && !has(other.terms, term));
  const differ = (among: (text: string) => boolean): boolean =>
    own(older, newer, among) && own(newer, older, among);
  return differ((text) => distinctive.includes(text)) || differ((text) => impliedNouns.has(text));
}

/** One affirms and the other denies. */
function compareOpposed(older: Claim, newer: Claim): Verdict | null {
  const [denial, assertion] = older.isNegative ? [older, newer] : [newer, older];
  const unmatched = missingFrom(assertion.terms, denial.terms);
  const unanswered = missingFrom(denial.terms, assertion.terms);
  if (unmatched.length === 0) {
    return unanswered.length === 0 && !swapsRoles(older.terms, newer.terms) ? 'contradicts' : null;
  }
  // "Never use npm" and "Use pnpm, not npm".
  const deniesRejected = unmatched.every((term) => has(assertion.rejected, term));
  const hasOtherSetting = unanswered.some(
    (term) => term.isSetting || term.after === 'for' || term.after === 'in',
  );
  if (!deniesRejected || hasOtherSetting) return null;
  return older.isNegative ? 'refines' : 'same';
}

function replacesValue(older: Claim, newer: Claim, dropped: Term[], added: Term[]): boolean {
  const isRejected = (terms: Term[], by: Claim): boolean => terms.every((term) => has(by.rejected, term));
  const staysOnSubject = (terms: Term[]): boolean =>
    terms.every(({ after, isSetting }) => !isSetting && after !== 'for') &&
    new Set(terms.map(({ after }) => after)).size === 1;
  if (isRejected(dropped, newer) && (staysOnSubject(added) || isRejected(added, older))) return true;
  if (isRejected(added, older) && staysOnSubject(dropped)) return true;
  return isChangedValue({ claim: older, value: dropped }, { claim: newer, value: added });
}

/** One more item of a list: "tests and the linter" against "tests". Any other addition may narrow the subject. */
function isListed(extra: Term[], { terms }: Claim): boolean {
  const first = extra[0];
  const last = extra.at(-1);
  if (!first || !last || !terms.some(({ after }) => after === 'and')) return false;
  const span = terms.slice(terms.indexOf(first), terms.indexOf(last) + 1).filter(isSubstantial);
  const previous = terms[terms.indexOf(first) - 1];
  const opensItem = first.after === 'and' && (previous?.after !== 'and' || !isSubstantial(previous));
  return span.length === extra.length && opensItem;
}

/** "Postgres 16" against "Postgres". */
function isVersion([extra, ...others]: Term[], { terms }: Claim): boolean {
  if (!extra || others.length > 0 || extra.isSetting || valueSetOf(extra.text)?.type !== 'quantity')
    return false;
  return terms.some((term) => term.isName && term.modifies === extra.text);
}

/** The same words in other roles: "A calls B" and "B calls A", "lint before tests" and "tests before lint". */
function swapsRoles(older: Term[], newer: Term[]): boolean {
  const shared = (these: Term[], those: Term[]): Term[] =>
    these.filter((term) => isSubstantial(term) && has(those, term));
  const [left, right] = [shared(older, newer), shared(newer, older)];
  const differ = (describe: (terms: Term[]) => string): boolean => describe(left) !== describe(right);
  if (!differ(spelled)) return differsInDirection(left, right);
  const values = (terms: Term[]): string =>
    spelled(terms.filter(({ text }) => valueSetOf(text)?.type === 'quantity'));
  if (differ(values) || differsInDirection(left, right) || differsInSequence(left, right)) return true;
  const isSameFrame = !differ((terms) => terms.map(({ after, isSetting }) => `${after} ${isSetting}`).join());
  const moved = left.filter((term, index) => term.text !== right[index]?.text);
  return isSameFrame && moved.length < left.length && !moved.some(({ after }) => after === 'and');
}

function spelled(terms: Term[]): string {
  return terms.map(({ text }) => text).join(' ');
}

function differsInDirection(left: Term[], right: Term[]): boolean {
  const opposite = (a: Term, b: Term): boolean => [a.after, b.after].sort().join() === 'from,to';
  return left.some((a) => right.some((b) => a.text === b.text && opposite(a, b)));
}

function differsInSequence(left: Term[], right: Term[]): boolean {
  const anchor = (terms: Term[]): number =>
    terms.findIndex(({ text }) => text === 'before' || text === 'after');
  const [a, b] = [anchor(left), anchor(right)];
  if (a === -1 || b === -1) return false;
  const following = (terms: Term[], index: number): Term[] => terms.slice(index + 1, index + 3);
  return !following(left, a).some((term) => has(following(right, b), term));
}
