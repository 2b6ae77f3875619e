import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSecrets, redactSecrets, secretsIn } from './find-secrets';

// Assembled here, so that no scanner takes this file for a leak.
const random = (length) => 'q7Rw2Zk9Lm4Tb8Vn3Hc6Yd1Pf5Gs0Jx'.repeat(8).slice(0, length);
const github = 'gh' + 'p_' + random(36);
const keyMarker = (edge) => `-----${edge} RSA PRIVATE` + ' KEY-----';

describe('findSecrets', () => {
  it.each([
    ['GitHub token', github],
    ['GitHub token', 'github' + '_pat_' + random(82)],
    ['key or token', 'gl' + 'pat-' + random(20)],
    ['key or token', 'sk-' + 'ant-api03-' + random(95)],
    ['key or token', 'sk-' + 'proj-' + random(120)],
    ['AWS access key', 'AK' + 'IA' + random(16).toUpperCase()],
    ['key or token', 'AI' + 'za' + random(35)],
    ['Slack token', 'xo' + 'xb-1234567890-' + random(24)],
    ['key or token', 'sk' + '_live_' + random(24)],
    ['npm token', 'np' + 'm_' + random(36)],
    ['key or token', 'tv' + 'ly-dev-' + random(32)],
    ['key or token', 'madeup_live_' + random(24)],
    ['key or token', 'do' + 'p_v1_' + '9fceb02d'.repeat(8)],
    ['key or token', 'hv' + 's.' + random(40)],
    ['key or token', random(17) + '/' + random(22)],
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
    ['mysql -h db -u app -p', 'wintergreen', ' shop'],
    ['curl -su admin:', 'Tr0ub4dor9', ' https://example.com'],
    ["curl --user 'admin:", 'Tr0ub4dor9', "' https://example.com"],
    ["sshpass -p '", 'winter green', "' ssh box"],
    ['redis-cli -h cache -a ', 'wintergreen', ' ping'],
    ['docker login -u ci -p ', 'hunter22', ' registry.example.com'],
    ['sqlcmd -S db -U sa -P ', 'Winter2031!', ''],
    ['deploy --db-password=', 'wintergreen', ' --force'],
    ['echo ', 'hunter22', ' | sudo -S reboot'],
    ['amqp://app:', 'p@ss2031', '@queue.internal'],
    ['https://maps.example.com/api?q=oslo&key=', random(18), '&v=2'],
    ['https://example.com/login?user=ada&password=', 'wintergreen', '&next=home'],
    ['Server=db;User Id=sa;Password=', 'wintergreen', ';'],
    ['export PGPASSWORD=', 'wintergreen', ''],
    ['JWT_SECRET=', 'winter-green-2031', ''],
    ['db:\n  password: ', 'wintergreen', '\n  port: 5432'],
    ['<password>', 'wintergreen', '</password>'],
    ['machine example.com login ada password ', 'wintergreen', ''],
    ["CREATE USER app IDENTIFIED BY '", 'wintergreen', "';"],
    ['The wifi password is "', 'correct horse battery staple', '".'],
    ['Log in as admin / ', 'Winter2031', ' on staging.'],
    ['Test account: qa@example.com / ', 'Winter2031!', ''],
    ['The wifi password is\n  ', 'Winter2031', '.'],
    ['Use ', 'Winter2031', ' as the password.'],
    ['The API key is ', '3f2504e0-4f89-41d3-9a0c-0305e82c3301', '.'],
    ['“The bot signs in with ', 'gh' + 'p_' + random(11), '…” is a fact.'],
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
    'Generate an API key: `openssl rand -hex 32`.',
    'Set DATABASE_PASSWORD=strong_password first.',
    'Use the design token color-primary-500 for buttons.',
    'The secret is prod/payments/stripe-2024 in AWS Secrets Manager.',
    'The partition_key is tenant_id_2024_q3.',
    'The tokenizer is that of Qwen2.5-Coder-32B-Instruct-Q4_K_M and claude-sonnet-4-5-20250929.',
    'See AbstractOAuth2AuthorizationRequestResolverV2 and useTokenRefreshWithBackoff3.',
    'Run mysql -u app -p shop, then mkdir -p build2024 and docker run -p 8080:80 -u 1000:1000 web.',
    'Pass --password-stdin, or the --password flag.',
    'The image is web-9fceb02d0ae598e95dc970b74767f19372d61af8.',
    'The lock file has sha512-' + random(86) + '==.',
    'The deploy key is ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI' + random(43) + ' ci@example.com',
    'The publishable key is pk' + '_live_' + random(24) + ', and the price is price_' + random(24) + '.',
    'See https://docs.example.com/document/d/' + random(44) + '/edit.',
    'Source: https://claude.ai/code/session_01' + random(22),
    `-----BEGIN PUBLIC KEY-----\n${random(64)}\n${random(64)}\n-----END PUBLIC KEY-----`,
    'The password reset flow is in src/auth/reset2.ts.',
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

describe('data', () => {
  it('is redacted in every field, whatever it is called, and keeps its ids', () => {
    const ids = { id: '3fa9c2d1b07e41aa', operation: '9fceb02d0ae598e95dc970b74767f19372d61af8' };
    const data = {
      ...ids,
      later: [{ file: `${github}.md`, [github]: 1 }],
      extra: [['password', 'hunter22']],
    };
    expect(redactSecrets(data)).toEqual({
      ...ids,
      later: [{ file: '[redacted].md', '[redacted]': 1 }],
      extra: [['password', '[redacted]']],
    });
  });

  it('loses a password where it is repeated without its label', () => {
    const entry = { text: 'The password is Winter2031.', title: 'Winter2031' };
    expect(redactSecrets(entry).title).toBe('[redacted]');
  });

  it('keeps what the user has allowed, and only that', () => {
    const text = `${github} and password=hunter22`;
    expect(secretsIn({ text }, (value) => value === github)).toEqual([
      { kind: 'password', value: 'hunter22' },
    ]);
    expect(secretsIn(text, () => true)).toEqual([]);
    expect(secretsIn(text)).toHaveLength(2);
  });
});
