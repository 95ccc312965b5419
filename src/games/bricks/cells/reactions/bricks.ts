// What happens to bricks.
import { COLD_FIRE, HOT_FIRE } from '../../../../draw/cells/blast.ts';
import { AMBER, CYAN, GREEN, MUTED, TEXT } from '../../../../draw/palette.ts';
import type { Point } from '../../../../engine/geometry.ts';
import { BRICK_COLOURS } from '../../look.ts';
import { centreOf, LAYOUT_TOP_ROW } from '../../rules/board.ts';
import { BRICKS } from '../../rules/brick-kinds.ts';
import type { BricksEvent } from '../../rules/events.ts';
import type { BricksState } from '../../rules/state.ts';
import { bricksInRow } from '../../rules/wall.ts';
import { drawBrick, isDarkSquare } from '../brick.ts';
import type { Effects } from '../effects.ts';
import { drawLightning } from '../lightning.ts';
import { drawWalls } from '../walls.ts';
import { ALARM_SECONDS, type EventOf, GLOW_SECONDS } from './reaction.ts';

/** Between one explosion of a chain and the next. */
const FUSE_SECONDS = 0.12;
const FLASH_SECONDS = 0.08;
const LIGHTNING_SECONDS = 0.25;
/** Words stand this many rows under a brick, clear of its neighbours. */
const LABEL_DROP = 1.9;

export function reactForBricks(effects: Effects, state: BricksState, event: BricksEvent): void {
  switch (event.type) {
    case 'brick-hit':
    case 'brick-clang':
      flashBrick(effects, event, 0);
      effects.debris(event, BRICK_COLOURS[event.kind], { count: 1 });
      break;
    case 'brick-shrug':
      effects.label(below(event), 'tink', MUTED, 'back');
      break;
    case 'brick-reveal':
      effects.debris(event, TEXT, { count: 4 });
      break;
    case 'brick-grow':
      flashBrick(effects, event, 0);
      effects.debris(event, GREEN, { count: 1 });
      break;
    case 'brick-break':
      breakBrick(effects, state, event);
      break;
    case 'explosion':
      effects.blast(event, state.mode === 'classic' ? COLD_FIRE : HOT_FIRE, 1, event.depth * FUSE_SECONDS);
      break;
    case 'lightning':
      effects.hold('field', LIGHTNING_SECONDS, (scene) => drawLightning(scene, event));
      effects.debris(event, CYAN, { count: 4 });
      break;
    case 'descent':
      if (state.feed) sweepRow(effects, state, LAYOUT_TOP_ROW);
      else effects.hold('front', GLOW_SECONDS, (scene) => drawWalls(scene, AMBER));
      break;
    case 'shield':
      sweepRow(effects, state, event.row);
      break;
  }
}

function below({ x, y }: Point): Point {
  return { x, y: y + LABEL_DROP };
}

/** A glint runs along a row that has just arrived. */
function sweepRow(effects: Effects, { wall, config }: BricksState, row: number): void {
  for (const box of bricksInRow(wall, row)) {
    if (BRICKS[box.kind].hides) continue;
    flashBrick(effects, { box, kind: box.kind }, (box.x / config.width) * ALARM_SECONDS);
  }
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
export function showPoints(effects: Effects, events: readonly BricksEvent[]): void {
  const scoring = events
    .filter((event) => 'points' in event)
    .filter(({ type, points }) => points > 0 && type !== 'prize');
  const blasts = events.filter((event) => event.type === 'explosion');
  const lastBlast = blasts.at(-1);
  if (!lastBlast) {
    for (const event of scoring) effects.label(below(event), `+${event.points}`, TEXT, 'back');
    return;
  }
  const sum = scoring.reduce((total, { points }) => total + points, 0);
  const text = blasts.length > 1 ? `+${sum} CHAIN x${blasts.length}` : `+${sum}`;
  effects.label(lastBlast, text, AMBER, 'front', (lastBlast.depth + 2) * FUSE_SECONDS);
}
