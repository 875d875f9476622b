/**
 * A map from which the same key is often deleted and set again. In a large `Map` each such round
 * takes longer than the last, so a deleted key stays until half of them are dead.
 */
export class InternTable<Value> {
  private readonly values = new Map<string, Value | undefined>();
  private deletions = 0;

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  set(key: string, value: Value): void {
    this.values.set(key, value);
  }

  delete(key: string): void {
    this.values.set(key, undefined);
    if (++this.deletions < this.values.size / 2) return;
    this.deletions = 0;
    for (const [dead, value] of this.values) if (value === undefined) this.values.delete(dead);
  }
}
