import { seededRandom, type Random } from './random';

const words = (text: string): string[] => text.split(/\s+/);

const things =
  words(`service worker job table queue client gateway report cache index migration webhook bucket
  endpoint dashboard pipeline schema token session invoice cluster module fixture flag proxy scheduler importer
  replica certificate template bundle container metric alert snapshot parser router ledger`);
const actions =
  words(`reads writes calls needs restarts caches validates exports retries signs deploys mirrors
  compresses rotates throttles publishes imports locks indexes encrypts schedules replaces monitors builds`);
const qualities = words(`nightly staging production legacy shared internal public regional primary fallback
  weekly mobile billing search checkout admin partner archived canary private`);
const products = words(`Postgres Redis Kafka Docker Terraform Vite Playwright Stripe Sentry Grafana nginx pnpm
  SQLite GraphQL Kubernetes S3 OAuth Prisma Django Rails Gradle Helm`);
const units = words('seconds minutes hours days requests rows megabytes');
const syllables = words('ba ko ri mu ze ta lo fi nu gar pel von di sur han wy tre clo min es');

/** Invents what agents remember about software. The same seed gives the same texts. */
export class Inventor {
  readonly random: Random;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** One of 60,000. A few are common and most are rare, as in real text. */
  name(): string {
    const rank = Math.floor(60_000 ** (this.random.below(1e6) / 1e6));
    const digits = [...rank.toString(syllables.length).padStart(2, '0')];
    return digits.map((digit) => syllables[parseInt(digit, syllables.length)]).join('');
  }

  subject(): string {
    return `${this.name()} ${this.oneOf(things)}`;
  }

  fact(): string {
    const [subject, object, action] = [this.subject(), this.subject(), this.oneOf(actions)];
    const [quality, product] = [this.oneOf(qualities), this.oneOf(products)];
    const amount = `${2 + this.random.below(500)} ${this.oneOf(units)}`;
    const file = `\`src/${this.name()}/${this.oneOf(things)}.ts\``;
    return this.oneOf([
      `The ${subject} ${action} the ${quality} ${object} every ${amount}.`,
      `In ${quality}, the ${subject} ${action} the ${object} through ${product}, up to ${amount}.`,
      `${product} ${action} the ${subject} before the ${quality} ${object} starts; see ${file}.`,
      `The ${quality} ${subject} is configured in ${file}, and its ${object} times out after ${amount}.`,
      `When the ${subject} fails, the ${object} ${action} it from ${product}, because the ${quality} copy lags by ${amount}.`,
      `\`${this.name().toUpperCase()}_LIMIT\` sets how often the ${subject} ${action} the ${object}.`,
    ]);
  }

  rule(): string {
    const [subject, product] = [this.subject(), this.oneOf(products)];
    return this.oneOf([
      `Always check the ${subject} before changing ${product}.`,
      `Never restart the ${this.oneOf(qualities)} ${subject} by hand.`,
      `Use ${product} for the ${subject}, not a script.`,
    ]);
  }

  /** What somebody asks who half remembers the fact: three neighbouring words of it, among common ones. */
  question(fact: string): string {
    const phrase = this.phrase(fact, 3);
    return this.oneOf([`what do we know about ${phrase}`, `how does the ${phrase} work`, phrase]);
  }

  phrase(fact: string, length: number): string {
    const all = words(fact);
    const start = this.random.below(all.length - length);
    return all.slice(start, start + length).join(' ');
  }

  oneOf<Item>(items: readonly Item[]): Item {
    const item = this.random.pick(items);
    if (item === undefined) throw new Error('There is nothing to choose from.');
    return item;
  }
}
