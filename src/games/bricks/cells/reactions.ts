// What each event looks like.

import { COLD_FIRE, HOT_FIRE } from '../../../draw/cells/blast.ts';
import { AMBER, CORAL, CYAN, GREEN, MUTED, TEXT, VIOLET } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { BRICK_COLOURS, POWER_COLOURS } from '../look.ts';
import { centreOf } from '../rules/board.ts';
import { BRICKS } from '../rules/brick-kinds.ts';
import type { BricksEvent } from '../rules/events.ts';
import { POWER_UPS } from '../rules/power-ups.ts';
import type { BricksState } from '../rules/state.ts';
import { bricksInRow } from '../rules/wall.ts';
import { drawBrick, isDarkSquare } from './brick.ts';
import type { Effects } from './effects.ts';
import { drawUfo } from './ufo.ts';
import { drawWallCell, drawWalls } from './walls.ts';

type EventOf<Type> = Extract<BricksEvent, { type: Type }>;

/** Between one explosion of a chain and the next. */
const FUSE_SECONDS = 0.12;
const FLASH_SECONDS = 0.08;
const GLOW_SECONDS = 0.2;
const ALARM_SECONDS = 0.6;
/** The UFO burns for this long before it bursts. */
const THROES_SECONDS = 0.75;
/** Where it catches fire, in turn, as shares of its box. */
const FIRES: readonly Point[] = [
  { x: 0.15, y: 0.7 },
  { x: 0.85, y: 0.5 },
  { x: 0.45, y: 0.2 },
];
const FOUNTAIN = { min: -Math.PI * 0.85, max: -Math.PI * 0.15 };

export function react(effects: Effects, state: BricksState, events: readonly BricksEvent[]): void {
  for (const event of events) reactTo(effects, state, event);
  showPoints(effects, events);
}

function reactTo(effects: Effects, state: BricksState, event: BricksEvent): void {
  switch (event.type) {
    case 'brick-hit':
    case 'brick-clang':
      flashBrick(effects, event, 0);
      effects.debris(event, BRICK_COLOURS[event.kind], { count: 1 });
      break;
    case 'brick-break':
      breakBrick(effects, state, event);
      break;
    case 'explosion':
      effects.blast(event, COLD_FIRE, 1, event.depth * FUSE_SECONDS);
      break;
    case 'wall-bounce':
      glowWall(effects, event);
      break;
    case 'deflect':
    case 'ball-thrown':
      effects.debris(event, CYAN, { count: 4 });
      break;
    case 'power-collect':
      effects.label(above(event), POWER_UPS[event.power].name, POWER_COLOURS[event.power], 'caption');
      break;
    case 'ball-lost':
    case 'bomb-miss':
      effects.debris({ x: event.x, y: state.config.height - 1 }, MUTED, { count: 3, heading: FOUNTAIN });
      break;
    case 'bomb-hit':
      effects.blast(event, HOT_FIRE, 1);
      break;
    case 'life-lost':
      loseLife(effects, event);
      break;
    case 'descent':
      effects.hold('front', GLOW_SECONDS, (scene) => drawWalls(scene, AMBER));
      break;
    case 'ufo-hit':
      effects.blast(event, HOT_FIRE, 0.45);
      effects.debris(event, TEXT, { count: 3 });
      break;
    case 'shield':
      for (const box of bricksInRow(state.wall, event.row)) {
        flashBrick(effects, { box, kind: event.kind }, (box.x / state.config.width) * ALARM_SECONDS);
      }
      break;
    case 'ufo-down':
      if (state.ufo) destroyUfo(effects, { ...state.ufo });
      break;
  }
}

/** Clear of a ball that rests on the paddle. */
function above({ x, y }: Point): Point {
  return { x, y: y - 2 };
}

function flashBrick(
  effects: Effects,
  { box, kind }: Pick<EventOf<'brick-hit'>, 'box' | 'kind'>,
  delay: number,
): void {
  const look = { kind, strength: BRICKS[kind].strength, isDark: false, isLit: true };
  effects.hold(
    'field',
    FLASH_SECONDS,
    ({ surface, projection, reducedMotion }) => {
      if (!reducedMotion) drawBrick(surface, projection.dotsOf(box), look);
    },
    delay,
  );
}

/** The rules remove a whole chain at once. Here each brick stands until the blast has come to it. */
function breakBrick(effects: Effects, state: BricksState, event: EventOf<'brick-break'>): void {
  const { box, kind, cause } = event;
  const delay = Math.max(0, event.depth - 0.5) * FUSE_SECONDS;
  if (cause === 'blast') {
    const look = { kind, strength: event.points, isDark: isDarkSquare(box, state.config.brick_length) };
    effects.hold('doomed', delay, ({ surface, projection }) =>
      drawBrick(surface, projection.dotsOf(box), look),
    );
  } else {
    flashBrick(effects, event, 0);
  }
  effects.debris(centreOf(box), BRICK_COLOURS[kind], { count: cause === 'blast' ? 1 : 3, delay });
}

/** A chain gets one sum, when its last blast is over. */
function showPoints(effects: Effects, events: readonly BricksEvent[]): void {
  const scoring = events.filter((event) => 'points' in event);
  const blasts = events.filter((event) => event.type === 'explosion');
  const lastBlast = blasts.at(-1);
  if (!lastBlast) {
    for (const { x, y, points } of scoring) effects.label({ x, y: y + 1.9 }, `+${points}`, TEXT, 'back');
    return;
  }
  const sum = scoring.reduce((total, { points }) => total + points, 0);
  const text = blasts.length > 1 ? `+${sum} CHAIN x${blasts.length}` : `+${sum}`;
  effects.label(lastBlast, text, AMBER, 'front', (lastBlast.depth + 2) * FUSE_SECONDS);
}

function glowWall(effects: Effects, event: EventOf<'wall-bounce'>): void {
  const { side } = event;
  if (side === 'top') return;
  effects.hold('front', GLOW_SECONDS, (scene) => {
    if (!scene.reducedMotion) drawWallCell(scene, side, scene.projection.cellOf(event).y, TEXT, CORAL);
  });
}

function loseLife(effects: Effects, event: EventOf<'life-lost'>): void {
  const { lives } = event;
  effects.hold('front', ALARM_SECONDS, (scene) => drawWalls(scene, CORAL));
  effects.debris(event, CORAL, { count: 8, heading: FOUNTAIN, speed: { min: 8, max: 16 } });
  if (lives > 0)
    effects.label(above(event), lives === 1 ? 'LAST LIFE!' : `${lives} lives left`, CORAL, 'caption');
}

function destroyUfo(effects: Effects, wreck: Box): void {
  const centre = centreOf(wreck);
  effects.hold('doomed', THROES_SECONDS, (scene) => drawUfo(scene, wreck, 'hurt'));
  FIRES.forEach(({ x, y }, turn) => {
    const place = { x: wreck.x + x * wreck.width, y: wreck.y + y * wreck.height };
    effects.blast(place, HOT_FIRE, 0.7, (turn * THROES_SECONDS) / FIRES.length);
  });
  effects.blast(centre, HOT_FIRE, 2.4, THROES_SECONDS);
  const wreckage = {
    count: 9,
    speed: { min: 10, max: 34 },
    life: { min: 0.8, max: 1.5 },
    delay: THROES_SECONDS,
  };
  for (const colour of [TEXT, VIOLET, AMBER, GREEN]) effects.debris(centre, colour, wreckage);
}
