import { signal } from '@preact/signals';
import type { Command, Question } from '../ui/command.ts';
import { go } from './navigation.ts';
import type { SavedGame } from './storage/saved-game.ts';

/** The dialogs that any screen can open, by name, and what each is opened with. `app/routes.ts` finds their code. */
export interface SheetSubjects {
  question: { readonly question: Question; onYes(): void };
  menu: { readonly commands: readonly Command[]; onChoose(command: Command): void };
  settings: object;
  'typing-help': object;
  'new-game': { readonly current: SavedGame; onStart(): void };
}

export type SheetName = keyof SheetSubjects;
export type SheetProps<Name extends SheetName> = SheetSubjects[Name] & { onClose(): void };

export const sheet = signal<{ readonly name: SheetName; readonly subject: object } | null>(null);

/** One sheet is open at a time, so this closes any other. */
export function openSheet<Name extends SheetName>(name: Name, subject: SheetSubjects[Name]): void {
  sheet.value = { name, subject };
}

/** What a button, a key and a typed word all do with a command: ask its question if it has one, then run it. */
export function runCommand(command: Command): void {
  const { disabled, question, href, run } = command;
  if (disabled) return;
  const carryOut = () => (href === undefined ? run?.() : go(href));
  if (question) openSheet('question', { question, onYes: carryOut });
  else carryOut();
}
