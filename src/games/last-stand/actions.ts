import type { Action } from '../../cartridge/controls.ts';
import { DIRECTIONS, type Direction, seatAction } from '../../steering/steering.ts';

type Deed = Direction | 'stop' | 'fire' | 'bomb';

/** By player. Someone playing alone has both sets. */
const KEYS: readonly Readonly<Record<Deed, string>>[] = [
  { up: 'KeyW', left: 'KeyA', down: 'KeyS', right: 'KeyD', stop: 'KeyX', fire: 'Space', bomb: 'KeyE' },
  {
    up: 'ArrowUp',
    left: 'ArrowLeft',
    down: 'ArrowDown',
    right: 'ArrowRight',
    stop: 'Period',
    fire: 'Enter',
    bomb: 'Slash',
  },
];

export const SEATS = KEYS.map((_, player) => player);

function actionsOf(keys: Readonly<Record<Deed, string>>, player: number): Action[] {
  const whose = player === 0 ? '' : `P${player + 1} `;
  const flying = `fly-${player}`;
  const action = (deed: Deed, label: string, details: Partial<Action>): Action => ({
    id: seatAction(deed, player),
    label: player === 0 ? label : `${label} (P${player + 1})`,
    keys: [keys[deed]],
    player,
    ...details,
  });
  return [
    // One latch for all four: a hero that kept both a row and a column going would be hard to stop.
    ...DIRECTIONS.map((way) => action(way, `Fly ${way}`, { pad: way, hint: `${whose}Fly`, latch: flying })),
    action('fire', 'Fire', { pad: 'south', hint: `${whose}Fire`, latch: `fire-${player}` }),
    action('stop', 'Stop', { hint: `${whose}Stop`, stops: [flying] }),
    // The first player's bomb has a button, which shows its key.
    action('bomb', 'Bomb', { pad: 'west', hint: player === 0 ? undefined : `${whose}Bomb` }),
  ];
}

export const ACTIONS: readonly Action[] = KEYS.flatMap(actionsOf);
