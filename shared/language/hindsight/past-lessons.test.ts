import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findLessons } from '../lessons';
import { findPastLessons } from './past-lessons';

const texts = (message, options?) => findPastLessons(message, options).map(({ text }) => text);

describe('findPastLessons', () => {
  it.each([
    'Staging is shared with the QA team.',
    'Our fiscal year starts in April.',
    "We're stuck on Java 11 because of the vendor.",
    'That folder is generated, so edits get overwritten.',
    'The build server has no internet access.',
    'O banco de homologação é compartilhado com o suporte.',
    'Los despliegues pasan por el equipo de sistemas.',
    'سرور ما به اینترنت دسترسی نداره.',
  ])('takes %j, which the hook leaves', (message) => {
    expect(findLessons(message)).toEqual([]);
    expect(findPastLessons(message)).toMatchObject([{ text: message, quote: message }]);
  });

  it('calls a remark a fact, and a norm a rule', () => {
    expect(findPastLessons('Our fiscal year starts in April.')).toMatchObject([{ kind: 'fact' }]);
    expect(findPastLessons('Seeds must run before the suite.')).toMatchObject([{ kind: 'rule' }]);
  });

  it('keeps the reason beside a rule, and says how the hook would have put it', () => {
    const message = 'A full refresh costs $400. Always ask me before one. Thanks!';
    const lesson = 'A full refresh costs $400. Always ask me before one.';
    expect(findPastLessons(message)).toMatchObject([
      { text: lesson, quote: lesson, kind: 'rule', parts: [{ text: 'Always ask me before one.' }] },
    ]);
  });

  it('finds a rule before the next task', () => {
    expect(texts('Always ask me before one. Now fix the join.')).toEqual(['Always ask me before one.']);
  });

  it('leaves out the complaint, and keeps separate rules apart', () => {
    expect(texts('The totals look wrong. Our fiscal year starts in April.')).toEqual([
      'Our fiscal year starts in April.',
    ]);
    expect(texts('Always sign commits. Never force push.')).toHaveLength(2);
    expect(texts('Fix the import, and from now on run the linter first.')).toEqual(['Run the linter first.']);
  });

  it('needs less evidence after a reproach or in a rejection', () => {
    const remark = 'Levels live in Tiled.';
    const weak = 'The linker is fussy.';
    expect(texts(`Why did you edit that? ${remark}`)).toEqual([remark]);
    expect(texts(weak)).toEqual([]);
    expect(texts(weak, { rejection: true })).toEqual([weak]);
  });

  it.each([
    ['a fault', 'Our staging deploy is stuck.'],
    ['an event', 'We released the new API on production.'],
    ['a specification', 'The list should never be empty.'],
    ['a commission', 'Archived projects are read-only. Implement that.'],
    ['an order with an unlisted verb', 'Dockerize the backend so it runs anywhere.'],
    ['an order for the moment', 'Leave the config as it is for now, ops owns it.'],
    ['an order with a passing reason', "Don't run migrations, the backup is still running."],
    ['the same in Portuguese', 'Não faz deploy, o cliente tá usando.'],
    ['what holds for one example', 'In this scenario the tax is always 20%.'],
    ['a quotation', 'The wiki says staging is shared with QA.'],
    ['a paste', 'Look at this\nStaging is shared with QA.'],
  ])('learns nothing from %s', (_, message) => {
    expect(texts(message)).toEqual([]);
  });

  it('always quotes the message exactly', () => {
    const pieces = [
      'Never use tabs',
      'our CI runs on Linux',
      'no,',
      'fix it',
      'همیشه',
      '.',
      '?',
      '\n',
      '"',
      '(',
    ];
    const messages = fc.array(fc.constantFrom(...pieces), { maxLength: 10 }).map((parts) => parts.join(' '));
    const property = fc.property(messages, (message) => {
      for (const { quote } of findPastLessons(message)) {
        expect(quote).not.toBe('');
        expect(message).toContain(quote);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
