import type { Hud, Readout } from '../../cartridge/hud.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../engine/time.ts';
import { counted } from '../../formats/words.ts';
import { BRICK_WORDING } from './help.ts';
import { brickFigure } from './look.ts';
import { shieldRow } from './rules/board.ts';
import { BRICK_KINDS } from './rules/brick-kinds.ts';
import { SHIELDS } from './rules/shields.ts';
import type { BricksState, Ufo } from './rules/state.ts';
import { bricksInRow } from './rules/wall.ts';

const SECONDS_PER_MINUTE = 60;

const BRICK_KEY: Readout = {
  kind: 'notes',
  label: 'Bricks',
  notes: BRICK_KINDS.map((kind) => ({ figure: brickFigure(kind), name: BRICK_WORDING[kind].short })),
};

function clockOf(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const minutes = Math.floor(seconds / SECONDS_PER_MINUTE);
  return `${minutes}:${String(seconds % SECONDS_PER_MINUTE).padStart(2, '0')}`;
}

function descentOf({ descentTicks, config }: BricksState): Readout {
  const ticksTotal = ticksIn(config.drop_interval);
  return {
    kind: 'countdown',
    label: 'Wall drops in',
    shortLabel: 'Drop',
    ticksLeft: descentTicks,
    ticksTotal,
  };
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

function promptOf({ balls, ending }: BricksState, asksToSkip: boolean): string | undefined {
  if (ending) return undefined;
  if (asksToSkip) return 'Press {skip} again to skip: the run will not be ranked';
  return balls.some((ball) => ball.grip !== null) ? 'Press {launch} to launch' : undefined;
}

/** It leaves out what changes with every hit, which would talk over the game. */
function narrationOf({ level, lives, phase }: BricksState, name: string): string {
  if (phase === 'cleared') return `Level ${level + 1} cleared.`;
  return `Level ${level + 1}, ${name}. ${counted(lives, 'life', 'lives')} left.`;
}

export function hudOf(state: BricksState, asksToSkip: boolean): Hud {
  const { level, levels, ufo } = state;
  const name = levels[level]?.name ?? '';
  return {
    readouts: [
      { kind: 'lives', left: state.lives, most: state.config.max_lives },
      { kind: 'stage', label: 'Level', name, at: level + 1, of: levels.length },
      { kind: 'value', label: 'Time', text: clockOf(state.ticks) },
      ...(ufo ? shieldsOf(state, ufo) : [descentOf(state)]),
      BRICK_KEY,
    ],
    prompt: promptOf(state, asksToSkip),
    narration: narrationOf(state, name),
  };
}
