import { describe, expect, it } from 'vitest';
import { findTransience } from './transient';

const today = '2026-06-15';

describe('findTransience', () => {
  it.each([
    ['Skip the slow tests for now.', 'for-now', 'for now'],
    ['Por enquanto o deploy é manual.', 'for-now', 'Por enquanto'],
    ['فعلاً از سرور قدیمی استفاده می‌کنیم.', 'for-now', 'فعلاً'],
    ['Currently debugging the login redirect.', 'in-progress', 'Currently debugging'],
    ['La migración está a medias.', 'in-progress', 'a medias'],
    ['Main is frozen until 2026-06-14.', 'date-passed', 'until 2026-06-14'],
    ['The audit is due March 3rd, 2026.', 'date-passed', 'due March 3rd, 2026'],
    ['The launch is planned for Q1 2026.', 'date-passed', 'planned for Q1 2026'],
    ['Nada de deploys até 5 de maio de 2026.', 'date-passed', 'até 5 de maio de 2026'],
    ['ادغام تا ۲۰۲۶-۰۱-۱۰ ممنوع است.', 'date-passed', 'تا ۲۰۲۶-۰۱-۱۰'],
  ])('finds that %j passes', (text, reason, evidence) => {
    expect(findTransience(text, today)).toEqual({ reason, evidence });
  });

  it.each([
    'We moved to gRPC in March 2024.',
    'We used REST until March 2024.',
    'The outage was due to the 2024-03-01 migration.',
    'Builds are slow due to the 2024-03-01 migration.',
    'Main is frozen until 2026-06-15.',
    'Main is frozen until June 2026.',
    'Main is frozen until 01/07/2026.',
    'Main is frozen until March 3.',
    'For now, main is frozen until 2027-01-01.',
    'Never push work in progress.',
    'Uploads are temporarily stored in S3 before they are scanned.',
    'The board has a column called "in progress".',
    'If a migration is in progress, wait.',
    'The API is in Go. Auth is Keycloak. Search is off for now.',
  ])('leaves %j alone', (text) => {
    expect(findTransience(text, today)).toBeNull();
  });
});
