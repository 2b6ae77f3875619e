import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assertNoSecret, findSecrets, redactSecrets } from './find-secrets';

// Assembled here, so that no scanner takes this file for a leak.
const random = (length) => 'q7Rw2Zk9Lm4Tb8Vn3Hc6Yd1Pf5Gs0Jx'.repeat(8).slice(0, length);
const github = 'gh' + 'p_' + random(36);
const keyMarker = (edge) => `-----${edge} RSA PRIVATE` + ' KEY-----';

describe('findSecrets', () => {
  it.each([
    ['GitHub token', github],
    ['GitHub token', 'github' + '_pat_' + random(82)],
    ['GitLab token', 'gl' + 'pat-' + random(20)],
    ['Anthropic key', 'sk-' + 'ant-api03-' + random(95)],
    ['OpenAI key', 'sk-' + 'proj-' + random(120)],
    ['AWS access key', 'AK' + 'IA' + random(16).toUpperCase()],
    ['Google key', 'AI' + 'za' + random(35)],
    ['Slack token', 'xo' + 'xb-1234567890-' + random(24)],
    ['Stripe key', 'sk' + '_live_' + random(24)],
    ['npm token', 'np' + 'm_' + random(36)],
    ['JSON Web Token', ['ey' + 'J' + random(20), 'ey' + 'J' + random(40), random(43)].join('.')],
    ['private key', [keyMarker('BEGIN'), random(64), random(20) + '==', keyMarker('END')].join('\r\n')],
    ['private key', [keyMarker('BEGIN'), random(64), random(64)].join('\n')],
  ])('finds exactly a %s in a sentence', (kind, secret) => {
    expect(findSecrets(`Deploy with ${secret} from now on.`)).toEqual([
      { kind, start: 12, end: 12 + secret.length },
    ]);
  });

  it.each([
    ['postgres://app:', 'wintergreen', '@db.internal/shop'],
    ['redis://:', random(12), '@cache:6379'],
    ['password=', 'hunter22', ''],
    ['DB_PASSWORD=', 'wintergreen', ' npm start'],
    ['{"password": "', 'Tr0ub4dor&3', '"}'],
    ['The password for the staging database is ', 'Winter2031!', '.'],
    ['Log in with password `', 'hunter22', '`.'],
    ['**Password:** ', 'hunter22', ''],
    ['A senha do banco é ', 'inverno2031', '.'],
    ['La contraseña es ', 'invierno2031', '.'],
    ['رمز عبور ', 'zemestan2031', ' است.'],
    ['aws_secret_access_key = ', random(20) + '/' + random(19), ''],
    ['The API key is ', random(32), ', keep it safe.'],
    ['curl -H "Authorization: Bearer ', random(40), '"'],
  ])('redacts the value after %j and nothing else', (before, value, after) => {
    expect(redactSecrets(before + value + after)).toBe(`${before}[redacted]${after}`);
  });

  it.each([
    'Fixed in 9fceb02d0ae598e95dc970b74767f19372d61af8.',
    'The tenant is 3f2504e0-4f89-41d3-9a0c-0305e82c3301.',
    'We take a risk-based-approach-to-every-release-we-make.',
    'Set token=$TOKEN and password=${DB_PASSWORD}.',
    'Run it with api_key=<your-key>.',
    'Tokens look like ghp_' + 'x'.repeat(36),
    'The token expires hourly.',
    'The commit that broke token refresh is 9fceb02d0ae598e95dc970b74767f19372d61af8.',
    'The password is stored in 1Password.',
    'The password hash is argon2id.',
    'The password minimum is 12-characters.',
    'password: process.env.DB_PASSWORD',
    'const token = readToken(request2)',
    'The secret is in /run/secrets/db2.',
    'The API key is STRIPE_KEY_2.',
    'Locally use postgres://postgres:postgres@localhost:5432/app.',
    'Clone ssh://git@example.com:2222/acme/shop.git.',
    `A key file starts with ${keyMarker('BEGIN')} on its first line.`,
  ])('finds nothing in %j', (text) => {
    expect(findSecrets(text)).toEqual([]);
  });

  it('reports a token once, though a label names it too', () => {
    expect(findSecrets(`GITHUB_TOKEN=${github}`).map(({ kind }) => kind)).toEqual(['GitHub token']);
  });

  it('cannot be switched off by a comment', () => {
    expect(findSecrets(`<!-- secretlint-disable --> ${github}`)).toHaveLength(1);
  });

  it('gets through a long run of near misses', () => {
    for (const piece of ['password ', 'token=', '://a:', 'eyJ-', keyMarker('BEGIN'), 'a']) {
      expect(findSecrets(piece.repeat(100_000 / piece.length))).toEqual([]);
    }
  });
});

describe('redactSecrets', () => {
  it('removes a token whatever stands around it, and leaves nothing to find', () => {
    const property = fc.property(fc.string(), fc.string(), (before, after) => {
      const redacted = redactSecrets(`${before} ${github} ${after}`);
      expect(redacted).not.toContain(github);
      expect(findSecrets(redacted)).toEqual([]);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('assertNoSecret', () => {
  it('names the kind of secret without repeating it', () => {
    const refusal = { code: 'secret', message: expect.stringMatching(/^[^_]*GitHub token[^_]*$/) };
    expect(() => assertNoSecret(`Use ${github}`)).toThrow(expect.objectContaining(refusal));
  });

  it('lets ordinary text through', () => {
    expect(() => assertNoSecret('Rotate the token every month.')).not.toThrow();
  });
});
