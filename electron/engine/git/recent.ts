/** Remembers the results for the last `capacity` keys. A failure is not remembered. */
export function rememberRecent<Value>(
  capacity: number,
  load: (key: string) => Promise<Value>,
): (key: string) => Promise<Value> {
  const known = new Map<string, Value>();
  return async (key) => {
    const value = known.get(key) ?? (await load(key));
    known.delete(key);
    known.set(key, value);
    for (const oldest of known.keys()) {
      if (known.size <= capacity) break;
      known.delete(oldest);
    }
    return value;
  };
}
