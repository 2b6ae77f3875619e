import type { Random } from '../support/random';

// Few words, so that different entries look alike and a merge that guesses wrongly is caught.
const subjects = ['The search index', 'The cart service', 'The invoice job', 'The image worker', 'Our proxy'];
const claims = ['restarts after', 'keeps logs for', 'times out at', 'is rebuilt every', 'waits for'];
const units = ['seconds', 'minutes', 'hours', 'days'];
const habits = ['squash commits before merging', 'mock the database in tests', 'pin dependency versions'];

/** Writes texts, and knows which of them are versions of one thing. */
export class Texts {
  private serial = 100;
  private readonly subjectOf = new Map<string, string>();

  constructor(private readonly random: Random) {}

  fact(): string {
    const { random } = this;
    return `${random.pick(subjects)} ${random.pick(claims)} ${this.serial++} ${random.pick(units)}.`;
  }

  /** One of three pairs that contradict. */
  rule(): string {
    const habit = this.random.pick(habits) ?? '';
    return this.about(`${this.random.pick(['Always', 'Never'])} ${habit}.`, habit);
  }

  prose(file: string): string {
    return this.about(`This note is kept by team ${this.serial++}.`, file);
  }

  /** Mostly one changed value, and sometimes wholly other words. */
  edited(text: string): string {
    const isSmall = this.random.below(3) > 0;
    return this.about(isSmall ? text.replace(/\d+/, String(this.serial++)) : this.fact(), this.subject(text));
  }

  subject(text: string): string {
    return this.subjectOf.get(text) ?? text;
  }

  private about(text: string, subject: string): string {
    this.subjectOf.set(text, subject);
    return text;
  }
}

export const proseLine = /^This note is kept by team \d+\.$/m;
