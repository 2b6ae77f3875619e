/** A cache of bounded weight that forgets what was used longest ago. */
export class Recent<Value> {
  private young = new Map<string, Value>();
  private old = new Map<string, Value>();
  private youngWeight = 0;

  constructor(
    private readonly capacity: number,
    private readonly weigh: (value: Value) => number = () => 1,
  ) {}

  get(key: string): Value | undefined {
    const value = this.young.get(key) ?? this.old.get(key);
    if (value !== undefined && !this.young.has(key)) this.set(key, value);
    return value;
  }

  set(key: string, value: Value): Value {
    if (this.youngWeight * 2 >= this.capacity) {
      this.old = this.young;
      this.young = new Map();
      this.youngWeight = 0;
    }
    this.young.set(key, value);
    this.youngWeight += this.weigh(value);
    return value;
  }
}

export function rememberRecent<Value>(
  capacity: number,
  load: (key: string) => Value,
): (key: string) => Value {
  const recent = new Recent<Value>(capacity);
  return (key) => recent.get(key) ?? recent.set(key, load(key));
}
