import { texts } from '../i18n/texts.ts';
import type { Command, Question } from './command.ts';
import { Dialog } from './dialog.tsx';
import { IconButton } from './icon-button.tsx';

interface QuestionProps {
  question: Question;
  onYes(): void;
  onClose(): void;
}

export function QuestionDialog({ question, onYes, onClose }: QuestionProps) {
  return (
    <Dialog title={question.text} onSubmit={onYes} onClose={onClose}>
      <div class="dialog-buttons">
        <button type="button" class="button" onClick={onClose}>
          {texts().shell.cancel}
        </button>
        <button type="submit" class="button primary">
          {question.yes}
        </button>
      </div>
    </Dialog>
  );
}

interface MenuProps {
  commands: readonly Command[];
  onChoose(command: Command): void;
  onClose(): void;
}

export function MenuDialog({ commands, onChoose, onClose }: MenuProps) {
  const { game, shell } = texts();
  function choose(command: Command) {
    onClose();
    onChoose(command);
  }
  return (
    <Dialog title={game.commands.more} onClose={onClose}>
      <div class="menu">
        {commands.map((command) => (
          <IconButton key={command.name} {...command} onClick={() => choose(command)} />
        ))}
      </div>
      <div class="dialog-buttons">
        <button type="submit" class="button">
          {shell.close}
        </button>
      </div>
    </Dialog>
  );
}
