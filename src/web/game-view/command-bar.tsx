import './command-bar.css';
import { texts } from '../i18n/texts.ts';
import { openSheet, runCommand } from '../services/sheets.ts';
import type { Command } from '../ui/command.ts';
import { IconButton } from '../ui/icon-button.tsx';

export function CommandBar({ commands }: { commands: readonly Command[] }) {
  const inMenu = commands.filter(({ place }) => place === 'menu');
  return (
    <div class="command-bar">
      {commands
        .filter(({ place = 'bar' }) => place === 'bar')
        .map((command) => (
          <IconButton key={command.name} {...command} onClick={() => runCommand(command)} />
        ))}
      <IconButton
        key="more"
        name="more"
        icon="more"
        label={texts().game.commands.more}
        onClick={() => openSheet('menu', { commands: inMenu, onChoose: runCommand })}
      />
    </div>
  );
}
