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
