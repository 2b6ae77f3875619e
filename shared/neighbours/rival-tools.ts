import { isOpenSet, valueSetOf } from '../language/meaning/values';
import { plainWords, statementOf, type ComparedEntry } from './compare-entry';

// Instruction files name a tool in ways that are no sentence: in a command, or as the value of a field.

/** A label that asks which tool is in use. "Registry" and "Previous bundler" do not. */
const choiceLabel =
  /^(?:(?:package|dependency|test|testing|build|state) )?(?:manager|management|runner|framework|tool|bundler|formatter|linter|database|orm)$/i;

function areRivals(one: string, other: string): boolean {
  const set = valueSetOf(one);
  return one !== other && set?.type === 'choice' && !isOpenSet(set) && set === valueSetOf(other);
}

/** "Run `npm test` first" and "Run `pnpm test` first". */
function differInProgram(one: ComparedEntry, other: ComparedEntry): boolean {
  // The programs stand at the odd positions.
  const partsOf = (entry: ComparedEntry): string[] => statementOf(entry).wording.split(/`(\w+) (?=[^`]+`)/);
  const [first, second] = [partsOf(one), partsOf(other)];
  const differing = [...first.keys()].filter((position) => first[position] !== second[position]);
  const isInstruction = [one, other].every(
    (entry) => entry.kind === 'rule' && statementOf(entry).claim?.isNegative === false,
  );
  return (
    isInstruction &&
    first.length === second.length &&
    differing.length > 0 &&
    differing.every((at) => at % 2 === 1 && areRivals(first[at] ?? '', second[at] ?? ''))
  );
}

/** "Package manager: npm", and a rule that is all about the tool, such as "Use pnpm, not npm" or "Never use npm". */
function namesRejectedTool(field: ComparedEntry, rule: ComparedEntry): boolean {
  const { claim } = statementOf(rule);
  if (!claim || rule.kind !== 'rule') return false;
  const rejected = claim.isNegative ? claim.terms : claim.rejected;
  if (!rejected.some(({ text }) => valueSetOf(text)?.type === 'choice')) return false;
  const [, label = '', value = ''] = /^([\w ]{1,30}): `?([\w-]+)`?\.?$/.exec(plainWords(field)) ?? [];
  const tool = value.toLowerCase();
  if (!choiceLabel.test(label) || valueSetOf(tool)?.type !== 'choice') return false;
  return (
    rejected.some(({ text }) => text === tool) &&
    [...claim.terms, ...claim.rejected].every(
      ({ text }) => text === 'use' || text === tool || areRivals(text, tool),
    )
  );
}

export function nameRivalTools(one: ComparedEntry, other: ComparedEntry): boolean {
  return differInProgram(one, other) || namesRejectedTool(one, other) || namesRejectedTool(other, one);
}
