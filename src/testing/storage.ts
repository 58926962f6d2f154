/** A stand-in for `localStorage` that is full once a value is longer than `room`. */
export function memoryStorage(entries: Record<string, string> = {}) {
  return {
    entries,
    room: Number.POSITIVE_INFINITY,
    getItem: (key: string) => entries[key] ?? null,
    setItem(key: string, value: string) {
      if (value.length > this.room) throw new DOMException('full', 'QuotaExceededError');
      entries[key] = value;
    },
  };
}

/** A stand-in for `localStorage` whose keys can be listed and removed. */
export function keyedStorage() {
  const texts = new Map<string, string>();
  return {
    get length() {
      return texts.size;
    },
    key: (index: number) => [...texts.keys()][index] ?? null,
    getItem: (key: string) => texts.get(key) ?? null,
    setItem: (key: string, value: string) => void texts.set(key, value),
    removeItem: (key: string) => void texts.delete(key),
  };
}
