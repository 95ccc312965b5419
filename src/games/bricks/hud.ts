import type { Device } from '../../cartridge/controls.ts';
import type { ActionButton, Hud, Readout } from '../../cartridge/hud.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { brickKeyOf } from './brick-key.ts';
import { brickFigure } from './look.ts';
import { mayMoveOn, narrationOf, promptOf } from './messages.ts';
import { shieldRow } from './rules/board.ts';
import { BOSSES } from './rules/bosses/table.ts';
import { waveOf } from './rules/endless/index.ts';
import { levelOf, numberingOf } from './rules/levels.ts';
import { SHIELDS } from './rules/shields.ts';
import type { BricksState, Ufo } from './rules/state.ts';
import { bricksInRow, shareCleared } from './rules/wall.ts';

const SECONDS_PER_MINUTE = 60;

const MOVE_ON: ActionButton = { action: 'skip', label: 'Next level', detail: 'Stays ranked', icon: 'play' };
const SKIP: ActionButton = { action: 'skip', label: 'Skip' };

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  return `${minutes}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, '0')}`;
}

function descentOf({ descentTicks, descentTotal, feed }: BricksState): Readout[] {
  if (descentTotal === 0) return [];
  const labels = feed
    ? { label: 'Next row in', shortLabel: 'Row' }
    : { label: 'Wall drops in', shortLabel: 'Drop' };
  return [{ kind: 'countdown', ...labels, ticksLeft: descentTicks, ticksTotal: descentTotal }];
}

function shieldsOf({ config, wall }: BricksState, ufo: Ufo): Readout[] {
  const standing = bricksInRow(wall, shieldRow(config));
  const shields = SHIELDS.map(({ health, kind }) => ({ kind, due: config[health] }));
  const notes = shields
    .filter(({ due }) => due > 0 && due < config.ufo_lives)
    .map(({ kind, due }) => {
      const figure = brickFigure(kind);
      if (ufo.health > due) return { figure, name: 'Next', text: `At ${due} health` };
      const left = standing.filter((brick) => brick.kind === kind).length;
      if (left === 0) return { figure, name: 'Gone' };
      return { figure, name: 'Raised', text: `${counted(left, 'brick')} left` };
    });
  return notes.length > 0 ? [{ kind: 'notes', label: 'Shields', notes }] : [];
}

/** What is left to do. A set's share decides when the player may move on, so every host must show it. */
function goalOf(state: BricksState): Readout[] {
  const { mode, ufo, boss } = state;
  if (ufo) return shieldsOf(state, ufo);
  if (boss) {
    const { id, health, maxHealth } = boss;
    return [
      { kind: 'meter', label: BOSSES[id].name, text: `${health}/${maxHealth}`, share: health / maxHealth },
    ];
  }
  const share = shareCleared(state.wall);
  const cleared = { label: 'Cleared', text: `${Math.floor(share * 100)}%` };
  if (mode === 'set') return [{ kind: 'value', ...cleared }];
  return mode === 'campaign' ? [{ kind: 'meter', ...cleared, share }] : [];
}

/** Beside the field. Elsewhere the level's banner gives it. */
function authorOf(state: BricksState): Readout[] {
  const author = levelOf(state).author?.trim();
  return author ? [{ kind: 'notes', label: 'Author', notes: [{ figure: 'paddle', name: author }] }] : [];
}

function stageOf(state: BricksState): Readout {
  const { level, levels, feed } = state;
  if (feed) return { kind: 'value', label: 'Wave', text: String(waveOf(feed)) };
  return { kind: 'stage', name: levelOf(state).name, ...numberingOf(levels, level) };
}

export function hudOf(state: BricksState, asksToSkip: boolean, device: Device): Hud {
  const { lives, config, feed } = state;
  const skips = feed ? [] : [SKIP];
  return {
    readouts: [
      { kind: 'lives', left: lives, most: Math.max(lives, config.max_lives) },
      stageOf(state),
      { kind: 'value', label: 'Time', text: clockOf(state.ticks) },
      ...goalOf(state),
      ...descentOf(state),
      ...authorOf(state),
      ...brickKeyOf(state),
    ],
    prompt: promptOf(state, asksToSkip, device),
    buttons: mayMoveOn(state) ? [MOVE_ON] : [],
    touchButtons: mayMoveOn(state) ? [MOVE_ON] : skips,
    narration: narrationOf(state),
  };
}
