/** What one drive of one machine holds. */
export interface Holding {
  /** Its project, or the name of a drive that has none. */
  topic: string;
  present: string[];
  /** The sides of its conflicts: each is an entry, or a whole note. */
  sides: string[];
}

const indexLine = /^- \[.*\]\(.+\.md\).*$/gm;

/** All that was done to each text on any machine. Texts are never repeated, so it needs no order of events. */
export class Ledger {
  private readonly topicOf = new Map<string, string>();
  private readonly removed = new Set<string>();
  /** Kept by a resolution, which may have raced with one that dropped it. */
  private readonly kept = new Set<string>();
  /** Written by hand, and deleted with its folder before Memdesk had to have seen it. */
  private readonly unseen = new Set<string>();

  wrote(topic: string, text: string): void {
    this.topicOf.set(text, topic);
  }

  remove(texts: string[]): void {
    for (const text of texts) this.removed.add(text);
  }

  keep(texts: string[]): void {
    for (const text of texts) this.kept.add(text);
  }

  giveUp(texts: string[]): void {
    for (const text of texts) this.unseen.add(text);
  }

  /** A line of an index repeats an entry that stands in a file of its own, and stays when that line goes. */
  textsIn(side: string | null): string[] {
    const stated = side?.replace(indexLine, '');
    return [...this.topicOf.keys()].filter((text) => stated?.includes(text));
  }

  topics(): string[] {
    return [...new Set(this.topicOf.values())];
  }

  /** For a drive that everything has had time to reach. */
  faultsOf({ topic, present, sides }: Holding): string[] {
    const inConflicts = sides.flatMap((side) => this.textsIn(side));
    const lost = [...this.topicOf].filter(
      ([text, its]) =>
        its === topic &&
        ![this.removed, this.unseen].some((set) => set.has(text)) &&
        ![...present, ...inConflicts].includes(text),
    );
    const faults = present.map((text, index) => {
      if (this.topicOf.get(text) !== topic) return `does not belong: ${text}`;
      if (this.kept.has(text) || inConflicts.includes(text)) return null;
      if (this.removed.has(text)) return `came back: ${text}`;
      return present.indexOf(text) < index ? `twice: ${text}` : null;
    });
    return [...lost.map(([text]) => `lost: ${text}`), ...faults.flatMap((fault) => fault ?? [])];
  }
}
