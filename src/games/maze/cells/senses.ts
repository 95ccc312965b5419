// What the professors can see and hear.
import { DOTS_PER_CELL } from '../../../draw/cells/dots.ts';
import { type Colour, mix } from '../../../draw/colour.ts';
import { AMBER, CORAL, CYAN } from '../../../draw/palette.ts';
import type { Box, Point } from '../../../engine/geometry.ts';
import { HEARD_AFTER_TICKS, PROFESSORS } from '../rules/professor-kinds.ts';
import type { Professor } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { DOWN, LEFT, RIGHT, UP, type Way, wayTo } from '../rules/ways.ts';
import type { School } from './school/school.ts';
import type { Stage } from './stage.ts';

interface Gaze {
  readonly colour: Colour;
  /** Their shapes differ too, for a terminal without colour. */
  readonly arrows: Readonly<Record<Way, string>>;
}

const CALM: Gaze = { colour: AMBER, arrows: { [UP]: '^', [RIGHT]: '>', [DOWN]: 'v', [LEFT]: '<' } };
const ALARMED: Gaze = { colour: CORAL, arrows: { [UP]: '▲', [RIGHT]: '►', [DOWN]: '▼', [LEFT]: '◄' } };
/** How much of its colour a gaze gives to the floor, and to its arrows. */
const GLARE = { floor: 0.26, arrows: 0.9 };
const EARSHOT_MARKS = 48;
const ORIGIN: Point = { x: 0, y: 0 };

/** In cells: from the professor's box to that of the last place in sight. */
function stripOf({ projection }: Stage, { x, y, sight }: Professor): Box {
  const reach = Math.max(0, sight.length - TILE / 2);
  const near = projection.boxAround({ x, y });
  const far = projection.boxAround({ x: x + sight.heading.x * reach, y: y + sight.heading.y * reach });
  return {
    x: Math.min(near.x, far.x),
    y: Math.min(near.y, far.y) / DOTS_PER_CELL,
    width: Math.abs(far.x - near.x) + near.width,
    height: (Math.abs(far.y - near.y) + near.height) / DOTS_PER_CELL,
  };
}

export function drawSight(stage: Stage, school: School, professor: Professor): void {
  const { sight, mood } = professor;
  if (sight.length === 0) return;
  const { corner } = stage.projection;
  const { colour, arrows } = mood === 'alert' || mood === 'chasing' ? ALARMED : CALM;
  const arrow = arrows[wayTo(ORIGIN, sight.heading)];
  const ink = mix(school.look.corridor, colour, GLARE.arrows);
  const paper = mix(school.look.corridor, colour, GLARE.floor);
  const strip = stripOf(stage, professor);
  for (let y = strip.y; y < strip.y + strip.height; y++) {
    for (let x = strip.x; x < strip.x + strip.width; x++) {
      if (school.groundAt(corner, x, y) !== 'floor') continue;
      // The arrows keep to the floor's columns, so that only the ends of a moving gaze change.
      stage.surface.put(x, y, (x + corner.x) % 2 === 0 ? ' ' : arrow, ink, paper);
    }
  }
}

/** A ring, which warms as running is heard. */
export function drawEarshot({ surface, projection }: Stage, school: School, professor: Professor): void {
  const { earshot } = PROFESSORS[professor.kind];
  if (earshot === 0 || professor.mood === 'defeated') return;
  const middle = projection.cellOf(professor);
  const radius = (earshot / TILE) * projection.pitch;
  const isNearlyHeard = 2 * professor.heardTicks >= HEARD_AFTER_TICKS;
  for (let mark = 0; mark < EARSHOT_MARKS; mark++) {
    const angle = (2 * Math.PI * mark) / EARSHOT_MARKS;
    const x = middle.x + Math.round(radius * Math.cos(angle));
    const y = middle.y + Math.round((radius * Math.sin(angle)) / DOTS_PER_CELL);
    if (school.groundAt(projection.corner, x, y) !== 'floor') continue;
    surface.put(x, y, isNearlyHeard ? '!' : '~', isNearlyHeard ? AMBER : CYAN);
  }
}
