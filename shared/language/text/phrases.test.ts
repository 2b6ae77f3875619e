import { describe, expect, it } from 'vitest';
import { Phrases } from './phrases';
import { splitWords } from './words';

describe('Phrases', () => {
  it.each([
    ['from now on', 'So, FROM NOW ON: tabs', true],
    ['do not', "Don't", true],
    ['daqui pra|para frente', 'daqui para frente', true],
    ['in the? future', 'in future', true],
    ['não', 'nao', true],
    ['é', 'e', false],
    ['stop *ing', 'stop guessing', true],
    ['never ... again', 'never do that again', true],
    ['never ... again', 'never mind, try again', false],
    ['^ not', 'tabs, not spaces', true],
    ['^ not', 'it is not', false],
    ['only $', 'only tabs', false],
    ['always', 'the word "always"', false],
    ['نمی‌خواهم', 'نمي خواهم', true],
  ])('looks for %j in %j: %s', (list, text, isFound) => {
    expect(new Phrases(list).occursIn(splitWords(text))).toBe(isFound);
  });
});
