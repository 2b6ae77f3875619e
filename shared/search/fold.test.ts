import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fold } from './fold';

it.each([
  ['case', 'PostgreSQL', 'postgresql'],
  ['accents', 'Configuração ÑANDÚ', 'configuracao nandu'],
  ['decomposed accents', 'cafe\u0301', 'cafe'],
  ['letters that do not decompose', 'Straße Øre İstanbul', 'strasse ore istanbul'],
  ['full width', 'ＡＰＩ２', 'api2'],
  ['half-width kana', 'ﾃﾞｰﾀ', 'データ'],
  ['Arabic letters', 'كليد', 'کلید'],
  ['Arabic and Persian digits', '٠٤٩ ۰۴۹', '049 049'],
  ['vowel marks, the tatweel and the half-space', 'کِتـاب\u200cها', 'کتابها'],
  ['heh with yeh above', 'خانۀ', 'خانه'],
])('folds %s', (_what, text, folded) => {
  expect(fold(text)).toBe(folded);
});

it('keeps Japanese voicing marks and whole Korean syllables', () => {
  expect(fold('バグ 배포')).toBe('バグ 배포');
});

it('changes nothing the second time', () => {
  const property = fc.property(fc.string({ unit: 'grapheme' }), (text) => {
    expect(fold(fold(text))).toBe(fold(text));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
