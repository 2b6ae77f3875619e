import { describe, expect, it } from 'vitest';
import { finder } from './testing/sources';

const texts = {
  english: 'She wrote the retry policies while running migrations',
  portuguese: 'A configuração das notificações fica no repositório',
  spanish: 'El despliegue de la aplicación se hace mañana',
  persian: 'کلید\u200cها را در پورت ۸۰۸۰ می\u200cسازیم',
  persianJoined: 'کتابها را میخوانیم',
  persianSpaced: 'نامه ها را می فرستیم',
  chinese: '修改数据库后要重跑gen-itgc后再提交',
  japanese: 'デプロイの前にテストを実行する',
  korean: '배포하기 전에 데이터베이스를 백업한다',
  code: 'getUserName reads MAX_RETRIES from src/api/http-client.ts in HTTPServer',
  cpp: 'The engine is C++ 🚀',
  c: 'The driver is C',
};
type Name = keyof typeof texts;

const inBothModes: [Name, string[]][] = [
  ['english', ['POLICY', 'run', 'migrating', 'retries']],
  ['portuguese', ['configuracao', 'NOTIFICAÇÕES', 'repositórios']],
  ['spanish', ['aplicacion', 'manana', 'despliegues']],
  ['persian', ['كليد', 'کلیدها', 'کلید ها', '8080', '٨٠٨٠', 'میسازیم', 'مي سازيم']],
  ['persianJoined', ['کتاب', 'کتاب\u200cها', 'می\u200cخوانیم', 'می خوانیم']],
  ['persianSpaced', ['نامه\u200cها', 'میفرستیم']],
  ['chinese', ['数据库', '库', '重跑', 'itgc', 'gen-itgc', '重跑gen-itgc后']],
  ['japanese', ['デプロイ', 'ﾃﾞﾌﾟﾛｲ', 'テスト', '実行']],
  ['korean', ['배포', '데이터베이스', '백업', '백업'.normalize('NFD')]],
  ['code', ['user name', 'getusername', 'get_user_name', 'maxRetries', 'api/http-client.ts', 'server']],
  ['cpp', ['c++', '🚀']],
];

describe.each(['ranked', 'typing'] as const)('%s search', (mode) => {
  const find = finder(Object.values(texts), mode);
  it.each(inBothModes)('finds the %s text', (name, queries) => {
    for (const query of queries) expect(find(query)[0], query).toBe(texts[name]);
  });
});

it.each<[Name, string]>([
  ['english', 'Who writes these?'],
  ['portuguese', 'Como configurar uma notificação?'],
  ['spanish', '¿Cuándo salen las aplicaciones?'],
  ['persian', 'کلیدهای ما کجا هستند؟'],
  ['chinese', '数据库改了以后怎么办？'],
  ['japanese', 'いつテストしますか'],
  ['korean', '데이터베이스는 언제 백업하나요?'],
])('answers a question about the %s text', (name, question) => {
  expect(finder(Object.values(texts), 'ranked')(question)[0]).toBe(texts[name]);
});
