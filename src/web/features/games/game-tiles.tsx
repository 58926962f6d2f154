import { parsePosition } from '../../../notation/position.ts';
import { makeRules } from '../../../rules/variants.ts';
import { keptAddress } from '../../services/addresses.ts';
import type { GameSummary } from '../../services/archive/summary.ts';
import { useServices } from '../../services/context.ts';
import { Thumbnail, Tile, Tiles } from '../../ui/tiles.tsx';
import { detailOf, titleOf } from './wording.ts';

interface GameTilesProps {
  summaries: readonly GameSummary[];
  /** While there is one, a tap selects a game instead of opening it. */
  selection: ReadonlySet<string> | null;
  onSelect(selection: ReadonlySet<string>): void;
}

export function GameTiles({ summaries, selection, onSelect }: GameTilesProps) {
  const { rated } = useServices().store.saved.value;
  function toggle(id: string) {
    const changed = new Set(selection);
    if (!changed.delete(id)) changed.add(id);
    onSelect(changed);
  }
  return (
    <Tiles>
      {summaries.map((summary) => {
        const { id, variant, position } = summary;
        const board = { position: parsePosition(position), rules: makeRules({ variant }) };
        const [title, detail] = [titleOf(summary), detailOf(summary, rated)];
        if (!selection)
          return <Tile key={id} href={keptAddress(id)} title={title} detail={detail} {...board} />;
        return (
          <li key={id}>
            <label class={selection.has(id) ? 'tile suggested' : 'tile'}>
              <Thumbnail {...board} />
              <span class="tile-words">
                <b>{title}</b> <small>{detail}</small>
              </span>
              <input type="checkbox" checked={selection.has(id)} onChange={() => toggle(id)} />
            </label>
          </li>
        );
      })}
    </Tiles>
  );
}
