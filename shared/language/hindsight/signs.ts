import type { Phrases } from '../text/phrases';

/** What one language offers for telling how things always are from what is happening just now. */
export interface Signs {
  /** The team speaks of itself: "we", "our". */
  ours: Phrases;
  /** The person speaks of themselves: "I use", "my shell". */
  mine: Phrases;
  /** Offered for the agent to know, not to act on: "by the way". */
  asides: Phrases;
  /** Reaches over all cases: "throughout", "nothing". */
  sweeps: Phrases;
  /** A cause or a consequence is given. */
  reasons: Phrases;
  /** Verbs of state and of routine: "lives in", "goes through", "means". */
  states: Phrases;
  /** "Is" and "are". */
  copulas: Phrases;
  /** What may or can be done, and what was agreed: "read-only", "requires", "policy". */
  limits: Phrases;
  /** A past event that settled how things are: "we dropped". */
  decisions: Phrases;
  /** What surrounds the code and outlasts a task, beyond the English nouns of the trade: teams, calendars. */
  surroundings: Phrases;
  /** The agent is told that it went wrong: "why did you", "not that". */
  reproaches: Phrases;
  /** How the agent is to deal with the person: "ask me", "your answers". */
  dealings: Phrases;
  /** Ties the whole message to the moment: "for the demo", "I'll do it later". */
  moments: Phrases;
  /** As the reason for an order, what will soon be over: "the import is running". */
  underway: Phrases;
  /** Asks for what was just stated to be built: "implement that". */
  commissions: Phrases;
  /** Something is wrong, or a result is reported. */
  faults: Phrases;
  /** The past, the future, or something in progress. */
  events: Phrases;
  /** In a statement, the project: "here", "this codebase". */
  here: Phrases;
  /** As a second word, these show that the first is a verb: "zip it". */
  objects: Phrases;
  /** Opens a clause about one thing that is already in view: "the", "it", "you". */
  known: Phrases;
  /** In a language that marks them on the verb, the endings of "we" and of the past, as written. */
  endings?: { we: RegExp; past: RegExp };
}
