import { describe, expect, it } from 'vitest';
import { decideKind } from './kind';

describe('decideKind', () => {
  it.each([
    'Use pnpm.',
    'Never rebase a shared branch.',
    'When a migration drops a column, warn me first.',
    'Error messages should say what to do next.',
    'One logical change per commit.',
    'The payments folder is off limits.',
    'Tests first, then the code. That goes for every project.',
    'Não mexa na pasta vendor.',
    'Todo PR tem que ter descrição.',
    'Responde siempre en español.',
    'Si no estás seguro, pregunta.',
    'No dupliques lógica entre servicios.',
    'Nunca silencie warnings.',
    'بدون تست چیزی رو مرج نکن.',
    'هميشه پيام كاميت را كوتاه بنويس.',
  ])('takes the standing instruction %j for a rule', (text) => {
    expect(decideKind(text)).toBe('rule');
  });

  it.each([
    'The user prefers tabs over spaces.',
    'User wants tests run first, because CI is slow.',
    'User does not want emojis in replies. Reason: they find them unprofessional.',
    'O usuário prefere respostas curtas.',
    'El usuario quiere que se ejecuten las pruebas antes de cada commit.',
    'کاربر ترجیح می‌دهد پاسخ‌ها کوتاه باشد.',
  ])('takes the reported preference %j for a rule', (text) => {
    expect(decideKind(text)).toBe('rule');
  });

  it.each([
    'Release notes are written by the product team.',
    'Builds always fail after a cache purge.',
    'We never got the Windows build working.',
    'The API is on port 80. Use curl to test it.',
    'The user wants to migrate to Postgres next year.',
    'No tenemos entorno de staging.',
    'Só o time de infra tem acesso à produção.',
    'فقط دو نفر به پروداکشن دسترسی دارن.',
  ])('takes the statement %j for a fact', (text) => {
    expect(decideKind(text)).toBe('fact');
  });

  it.each([
    'Skip the tests for now.',
    'Never run the slow tests. Just for today.',
    'Maybe always use tabs.',
    'Should we always squash commits?',
    'Rename this variable.',
    'Por enquanto, nunca rode os testes.',
    'Quizá sea mejor usar siempre pnpm.',
    'فعلاً از npm استفاده نکن.',
  ])('never makes a rule of %j, which is hedged or said once', (text) => {
    expect(decideKind(text)).toBe('fact');
  });

  it.each(['Bitte immer pnpm verwenden, nicht npm.', '总是使用 pnpm。', ''])(
    'leaves %j a fact, unread',
    (text) => {
      expect(decideKind(text)).toBe('fact');
    },
  );
});
