/** Where the rooms' logs are kept. A record is one line of text. */
export interface RoomStore {
  /** Stores the record durably if the log has exactly `index` records, and tells whether it had. 0 makes the room. */
  append(code: string, index: number, record: string): Promise<boolean>;
  /** The records from that index on; none for an unknown room. */
  read(code: string, from: number): Promise<string[]>;
  /** Hears the notes that any server of this store publishes about the room. Returns the way to stop. */
  subscribe(code: string, listener: (note: string) => void): () => void;
  /** A note is not stored, and may be lost. */
  publish(code: string, note: string): void;
  /** Deletes the rooms whose last record is older than that time, and tells how many rooms remain. */
  expire(before: number): Promise<number>;
  isReachable(): boolean;
  close(): Promise<void>;
}
