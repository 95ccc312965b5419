import type { ActionButton, Hud, Readout } from '../../cartridge/hud.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { brickKeyOf } from './brick-key.ts';
import { brickFigure } from './look.ts';
import { shieldRow } from './rules/board.ts';
import { BOSSES } from './rules/bosses/table.ts';
import { waveOf } from './rules/endless/index.ts';
import { levelOf } from './rules/levels.ts';
import { SHIELDS } from './rules/shields.ts';
import type { BricksState, Ufo } from './rules/state.ts';
import { bricksInRow, shareCleared } from './rules/wall.ts';

const SECONDS_PER_MINUTE = 60;

const MOVE_ON: ActionButton = { action: 'skip', label: 'Next level', icon: 'play' };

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

/** "Sunrise", or with its author: "Sunrise, by Ann". A set's level may have neither. */
function creditOf(state: BricksState): string {
  const { name, author = '' } = levelOf(state);
  return [name.trim(), author.trim() && `by ${author.trim()}`].filter(Boolean).join(', ');
}

function stageOf(state: BricksState): Readout {
  const { level, levels, feed } = state;
  if (feed) return { kind: 'value', label: 'Wave', text: String(waveOf(feed)) };
  return { kind: 'stage', label: 'Level', name: creditOf(state), at: level + 1, of: levels.length };
}

function mayMoveOn({ canMoveOn, phase, ending }: BricksState): boolean {
  return canMoveOn && phase !== 'cleared' && !ending;
}

function promptOf(state: BricksState, asksToSkip: boolean): string | undefined {
  if (state.ending) return undefined;
  const isHolding = state.balls.some((ball) => ball.grip !== null);
  if (mayMoveOn(state)) {
    return `Press ${isHolding ? '{launch} to launch, or ' : ''}{skip} to move on: the run stays ranked`;
  }
  if (asksToSkip) return 'Press {skip} again to skip: the run will not be ranked';
  return isHolding ? 'Press {launch} to launch' : undefined;
}

/** It leaves out what changes with every hit, which would talk over the game. */
function narrationOf(state: BricksState): string {
  const { level, phase, feed, hasLaunched } = state;
  if (phase === 'cleared') return `Level ${level + 1} cleared.`;
  const place = feed
    ? `Wave ${waveOf(feed)}`
    : [`Level ${level + 1}`, creditOf(state)].filter(Boolean).join(', ');
  const hint = hasLaunched ? undefined : levelOf(state).hint;
  const offer = mayMoveOn(state) ? 'You may move on.' : undefined;
  return [`${place}.`, `${counted(state.lives, 'life', 'lives')} left.`, hint, offer]
    .filter(Boolean)
    .join(' ');
}

export function hudOf(state: BricksState, asksToSkip: boolean): Hud {
  const { lives, config } = state;
  return {
    readouts: [
      { kind: 'lives', left: lives, most: Math.max(lives, config.max_lives) },
      stageOf(state),
      { kind: 'value', label: 'Time', text: clockOf(state.ticks) },
      ...goalOf(state),
      ...descentOf(state),
      ...brickKeyOf(state),
    ],
    prompt: promptOf(state, asksToSkip),
    buttons: mayMoveOn(state) ? [MOVE_ON] : [],
    narration: narrationOf(state),
  };
}
