import { isListItem, type Block } from '../formats/block';
import { withoutEnding } from '../formats/lines';
import { align, hunksBetween } from './align';
import { regionsOf, type Region } from './diff3';
import { pairByKey } from './group-by';
import type { Lineage } from './lineages';
import { otherSide, sides, type Side } from './sides';
import { register, type Thread, type Threads } from './thread';

/** The lines of a note's prose, without the blank ones, which follow their neighbours. */
export interface MergedProse {
  threads: Threads;
  /** The lines of each side that stand where the base has them. */
  settled: Set<Block>;
  clashes: boolean;
}

const isProse = (block: Block): boolean => block.role !== 'blank' && !isListItem(block);
const isHeading = (block: Block): boolean => block.role === 'heading';
const textOf = (block: Block): string => withoutEnding(block.source);

/** The entry of the base that each line of prose follows, if one stands between it and the prose above. */
function entriesAbove(lineage: Lineage, items: Threads): Map<Block, Thread | undefined> {
  const above = new Map<Block, Thread | undefined>();
  for (const side of sides) {
    let last: Thread | undefined;
    for (const block of lineage[side]?.blocks ?? []) {
      const item = items.get(block);
      if (item?.base && item.first && item.second) last = item;
      if (isProse(block)) above.set(block, last);
    }
  }
  return above;
}

/** Merges prose by diff3. Where both sides changed the same lines, `winner` has its way. */
export function mergeProse(lineage: Lineage, items: Threads, winner: Side): MergedProse {
  const proseOf = (version: Side | 'base'): Block[] => (lineage[version]?.blocks ?? []).filter(isProse);
  const lines = { base: proseOf('base'), first: proseOf('first'), second: proseOf('second') };
  const threads: Threads = new Map();
  const settled = new Set<Block>();
  const threadOf = (block: Block, version: Side | 'base'): Thread => {
    const thread = threads.get(block) ?? { base: null, first: null, second: null, outcome: null };
    thread[version] = block;
    register(threads, thread);
    return thread;
  };
  const join = (
    known: Block | undefined,
    version: Side | 'base',
    block: Block | undefined,
    side: Side,
  ): void => {
    if (!known || !block) return;
    threads.set(block, threadOf(known, version));
    threadOf(block, side);
  };

  const [firstHunks = [], secondHunks = []] = sides.map((side) => {
    const pairs = align(lines.base.map(textOf), lines[side].map(textOf));
    const settle = (old: Block | undefined, line: Block | undefined): void => {
      join(old, 'base', line, side);
      if (line) settled.add(line);
    };
    for (const [old, line] of pairs) settle(lines.base[old], lines[side][line]);

    // A heading that was moved or reworded is still the one that the other side added entries under.
    const hunks = hunksBetween(pairs, lines.base.length, lines[side].length);
    const lost = (old: Block): boolean => isHeading(old) && !threads.get(old)?.[side];
    const found = (line: Block): boolean => isHeading(line) && !threads.has(line);
    for (const [old, line] of pairByKey(lines.base.filter(lost), lines[side].filter(found), textOf)) {
      join(old, 'base', line, side);
    }
    for (const { start, end, newStart, newEnd } of hunks) {
      const [olds, news] = [
        lines.base.slice(start, end).filter(lost),
        lines[side].slice(newStart, newEnd).filter(found),
      ];
      if (olds.length === news.length) olds.forEach((old, index) => settle(old, news[index]));
    }
    return hunks;
  });

  const above = entriesAbove(lineage, items);
  /** Two insertions at one point go together, unless they put different prose into the same place. */
  const fitTogether = (first: Block[], second: Block[]): boolean => {
    const shared = align(first.map(textOf), second.map(textOf));
    const fit = hunksBetween(shared, first.length, second.length).every((hunk) => {
      const [one, other] = [first[hunk.start], second[hunk.newStart]];
      if (!one || !other || hunk.start === hunk.end || hunk.newStart === hunk.newEnd) return true;
      return isHeading(one) || isHeading(other) || above.get(one) !== above.get(other);
    });
    // Only headings are shared between different sections: two code blocks each need their own fences.
    const isSubset = shared.length === Math.min(first.length, second.length);
    for (const [index, [left, right]] of shared.entries()) {
      const [one, other] = [first[left], second[right]];
      const isCommonStart = left === index && right === index && one?.role !== 'code';
      if (!one || !other || threads.get(one)?.base || threads.get(other)?.base) continue;
      if (isSubset || isCommonStart || isHeading(one)) join(one, 'first', other, 'second');
    }
    return fit;
  };

  let clashes = false;
  const keep = (blocks: Block[], side: Side): void => {
    for (const block of blocks) threadOf(block, side).outcome ??= { block, lineage, side };
  };
  const keepChanged = (region: Region): void => {
    const taken = { first: lines.first.slice(...region.first), second: lines.second.slice(...region.second) };
    if (region.changedBy !== 'both') return keep(taken[region.changedBy], region.changedBy);
    const agree = taken.first.map(textOf).join('\n') === taken.second.map(textOf).join('\n');
    const fit = fitTogether(taken.first, taken.second) && region.base[0] === region.base[1];
    keep(taken[agree || fit ? 'first' : winner], agree || fit ? 'first' : winner);
    if (fit) keep(taken.second, 'second');
    clashes ||= !agree && !fit;
  };

  let copied = 0;
  for (const region of regionsOf(firstHunks, secondHunks)) {
    keep(lines.first.slice(copied, region.first[0]), 'first');
    keepChanged(region);
    copied = region.first[1];
  }
  keep(lines.first.slice(copied), 'first');
  for (const version of ['base', ...sides] as const)
    for (const line of lines[version]) threadOf(line, version);
  return { threads, settled, clashes };
}

/**
 * The prose of a note that one side deleted: all of what the other has, or only the headings that its surviving
 * entries need. It clashes if the other side wrote prose of its own.
 */
export function proseOfDeleted(lineage: Lineage, items: Threads, deleter: Side, winner: Side): MergedProse {
  const side = otherSide(deleter);
  const blocks = lineage[side]?.blocks ?? [];
  const known = new Set(lineage.base?.blocks.map(textOf));
  const survivors = blocks.filter((block) => items.get(block)?.outcome?.lineage === lineage);
  const needed = new Set(survivors.flatMap(({ headings }) => headings));
  const isNeeded = (block: Block): boolean => isHeading(block) && needed.has(block.headings.at(-1) ?? '');
  const prose = blocks.filter(isProse);
  const clashes = prose.some((block) => !known.has(textOf(block)) && !isHeading(block));

  const threads: Threads = new Map();
  for (const block of prose) {
    const outcome = (clashes && winner === side) || isNeeded(block) ? { block, lineage, side } : null;
    register(threads, { base: null, first: null, second: null, [side]: block, outcome });
  }
  return { threads, settled: new Set(), clashes };
}
