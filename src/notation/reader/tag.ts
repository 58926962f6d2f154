/** A tag of a record, with the line that it stands on. */
export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}
