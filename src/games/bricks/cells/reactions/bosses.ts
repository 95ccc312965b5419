// What happens to the UFO and the campaign's bosses.
import { HOT_FIRE } from '../../../../draw/cells/blast.ts';
import type { Colour } from '../../../../draw/colour.ts';
import { AMBER, CORAL, GREEN, MUTED, ORANGE, TEXT, VIOLET } from '../../../../draw/palette.ts';
import type { Box, Point } from '../../../../engine/geometry.ts';
import { centreOf } from '../../rules/board.ts';
import type { Boss, PartKind } from '../../rules/bosses/state.ts';
import type { BricksEvent } from '../../rules/events.ts';
import type { BricksState } from '../../rules/state.ts';
import { drawParts } from '../bosses/parts.ts';
import type { Effects } from '../effects.ts';
import { drawUfo } from '../ufo.ts';
import { FOUNTAIN } from './reaction.ts';

/** A boss burns for this long before it bursts. */
const THROES_SECONDS = 0.75;
/** Where it catches fire, in turn, as shares of its box. */
const FIRES: readonly Point[] = [
  { x: 0.15, y: 0.7 },
  { x: 0.85, y: 0.5 },
  { x: 0.45, y: 0.2 },
];
/** What burns around a boss's weak part, in board cells. */
const BLAZE = { width: 16, height: 6 };
const WRECKAGE = {
  count: 9,
  speed: { min: 10, max: 34 },
  life: { min: 0.8, max: 1.5 },
  delay: THROES_SECONDS,
};

const CHIP_COLOURS: Readonly<Record<PartKind, Colour>> = {
  queen: AMBER,
  comb: AMBER,
  drone: AMBER,
  head: MUTED,
  segment: MUTED,
  tail: ORANGE,
  core: TEXT,
  plate: VIOLET,
};

export function reactForBosses(effects: Effects, state: BricksState, event: BricksEvent): void {
  switch (event.type) {
    case 'ufo-hit':
    case 'boss-hit':
      effects.blast(event, HOT_FIRE, 0.45);
      effects.debris(event, TEXT, { count: 3 });
      break;
    case 'bomb-hit':
    case 'attack-hit':
      effects.blast(event, HOT_FIRE, 1);
      break;
    case 'part-clang':
      effects.debris(event, TEXT, { count: 2 });
      break;
    case 'part-break':
      effects.debris(event, CHIP_COLOURS[event.part], { count: 5 });
      break;
    case 'attack-strike':
      effects.debris(event, ORANGE, { count: 4, heading: FOUNTAIN });
      break;
    case 'attack-foiled':
      effects.debris(event, MUTED, { count: 4 });
      break;
    case 'boss-phase':
      effects.announce(event.phase === 1 ? 'ANGRY!' : 'FURIOUS!', CORAL);
      break;
    case 'ufo-down':
      if (state.ufo) destroyUfo(effects, { ...state.ufo });
      break;
    case 'boss-down':
      if (state.boss) destroyBoss(effects, state.boss, event);
      break;
  }
}

function burn(effects: Effects, wreck: Box, colours: readonly Colour[]): void {
  FIRES.forEach(({ x, y }, turn) => {
    const place = { x: wreck.x + x * wreck.width, y: wreck.y + y * wreck.height };
    effects.blast(place, HOT_FIRE, 0.7, (turn * THROES_SECONDS) / FIRES.length);
  });
  effects.blast(centreOf(wreck), HOT_FIRE, 2.4, THROES_SECONDS);
  for (const colour of colours) effects.debris(centreOf(wreck), colour, WRECKAGE);
}

function destroyUfo(effects: Effects, wreck: Box): void {
  effects.hold('doomed', THROES_SECONDS, (scene) => drawUfo(scene, wreck, 'hurt'));
  burn(effects, wreck, [TEXT, VIOLET, AMBER, GREEN]);
}

/** Its parts go one after another, and its weak part last. */
function destroyBoss(effects: Effects, { parts }: Boss, heart: Point): void {
  const wreck = parts.toSorted((a, b) => Number(a.role === 'weak') - Number(b.role === 'weak'));
  const endOf = (turn: number): number => ((turn + 1) * THROES_SECONDS) / wreck.length;
  effects.hold('doomed', THROES_SECONDS, (scene, progress) => {
    drawParts(scene, wreck.slice(Math.floor(progress * wreck.length)), 'hurt');
  });
  for (const [turn, part] of wreck.entries()) {
    effects.debris(part, CHIP_COLOURS[part.kind], { count: 1, delay: endOf(turn) });
  }
  const blaze = { ...BLAZE, x: heart.x - BLAZE.width / 2, y: heart.y - BLAZE.height / 2 };
  burn(effects, blaze, [TEXT, AMBER, CORAL, ORANGE]);
}
