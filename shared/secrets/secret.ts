/** Where a secret stands in a text. It never holds the secret itself, so it is safe to log. */
export interface Secret {
  /** What it is, in words for people: "GitHub token", "password". */
  kind: string;
  start: number;
  end: number;
}
