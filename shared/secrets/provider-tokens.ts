import { isPlaceholder } from './real-value';
import type { Secret } from './secret';

/** Each shape is tried from the start of a word, and every repeat is bounded, so scanning stays linear. */
const shapes: [kind: string, shape: string][] = [
  ['GitHub token', 'gh[pousr]_[A-Za-z0-9]{20,255}|github_pat_\\w{22,255}'],
  ['GitLab token', 'gl(?:pat|ptt|rt|dt|cbt)-[\\w-]{20,255}'],
  ['Anthropic key', 'sk-ant-[\\w-]{20,255}'],
  ['OpenAI key', 'sk-(?:proj|svcacct|admin|or-v1)-[\\w-]{20,255}|sk-[A-Za-z0-9]{20,255}'],
  ['AWS access key', '(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}(?![A-Za-z0-9])'],
  ['Google key', 'AIza[\\w-]{30,60}|ya29\\.[\\w.-]{20,2000}|GOCSPX-[\\w-]{20,60}'],
  ['Slack token', '(?:xox[abeoprs]|xapp)-\\d[A-Za-z0-9-]{10,255}'],
  ['Slack webhook', 'hooks\\.slack\\.com/services/T\\w{4,20}/B\\w{4,20}/\\w{16,60}'],
  ['Discord webhook', 'discord(?:app)?\\.com/api/webhooks/\\d{10,24}/[\\w-]{30,120}'],
  ['Stripe key', '[sr]k_(?:live|test)_[A-Za-z0-9]{16,255}|whsec_[A-Za-z0-9]{24,255}'],
  ['npm token', 'npm_[A-Za-z0-9]{30,255}'],
  ['PyPI token', 'pypi-AgE[\\w-]{30,1000}'],
  ['SendGrid key', 'SG\\.[\\w-]{16,64}\\.[\\w-]{16,64}'],
  ['Shopify token', 'shp(?:at|ca|pa|ss)_[A-Za-z0-9]{32,64}'],
  ['Hugging Face token', 'hf_[A-Za-z0-9]{30,64}'],
  ['Groq key', 'gsk_[A-Za-z0-9]{40,64}'],
  ['xAI key', 'xai-[A-Za-z0-9]{40,120}'],
  ['Linear key', 'lin_api_\\w{32,128}'],
  ['Notion token', '(?:ntn|secret)_[A-Za-z0-9]{40,64}'],
  ['DigitalOcean token', 'do[opr]_v1_[a-f0-9]{64}'],
  ['Docker token', 'dckr_pat_[\\w-]{24,64}'],
  ['Vault token', 'hv[sbr]\\.[\\w-]{24,500}'],
  ['Databricks token', 'dapi[a-f0-9]{32}'],
  ['Grafana token', 'gl(?:c|sa)_[\\w+/=]{32,400}'],
  ['Supabase key', 'sbp_[a-f0-9]{40}|sb_secret_[\\w-]{20,64}'],
  ['Atlassian token', 'ATATT3[\\w=-]{60,400}'],
  ['1Password token', 'ops_ey[\\w+/=]{100,2000}'],
  ['Telegram token', '\\d{8,10}:AA[\\w-]{33}'],
  ['age key', 'AGE-SECRET-KEY-1[A-Z0-9]{58}'],
  ['JSON Web Token', 'eyJ[\\w-]{8,1000}\\.eyJ[\\w-]{4,8000}\\.[\\w-]{8,1400}'],
];

const anyShape = new RegExp(`(?<![A-Za-z0-9])(?:${shapes.map(([, shape]) => `(${shape})`).join('|')})`, 'g');

/** Most texts have no run this long, and then the large pattern is never compiled. */
const longRun = /[\w-]{16}/;

export function findProviderTokens(text: string): Secret[] {
  if (!longRun.test(text)) return [];
  const found: Secret[] = [];
  for (const match of text.matchAll(anyShape)) {
    const kind = shapes.find((_, index) => match[index + 1] !== undefined)?.[0];
    if (kind === undefined || isPlaceholder(match[0])) continue;
    found.push({ kind, start: match.index, end: match.index + match[0].length });
  }
  return found;
}
