import type { SessionRecord } from './session-log';

/** What an agent has in its context now. */
export interface Held {
  /** The start of each rule's text, by content key. */
  rules: Map<string, string>;
  facts: Set<string>;
}

export function heldAfter(records: SessionRecord[]): Held {
  const held: Held = { rules: new Map(), facts: new Set() };
  for (const { occasion, via, given, withdrawn = [] } of records) {
    if (occasion === 'subagent') continue;
    if (occasion === 'start') {
      held.rules.clear();
      held.facts.clear();
    }
    for (const key of withdrawn) held.rules.delete(key);
    for (const [, key, ruleExcerpt] of given) {
      if (ruleExcerpt === undefined) held.facts.add(key);
      // A subagent's tool call looks like the session's own, so a rule counts only when the hook gave it.
      else if (via === 'hook') held.rules.set(key, ruleExcerpt);
    }
  }
  return held;
}
