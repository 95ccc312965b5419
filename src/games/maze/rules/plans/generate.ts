import { pick, type Random } from '../../../../engine/random.ts';
import { digCorridors, openLoops } from './corridors.ts';
import { type Block, Draft } from './draft.ts';
import { type Design, RANDOM_FLOOR, SEMESTER_FLOORS } from './floors.ts';
import { placeDoor, placeExit, placePieces, placeSpots, placeStart } from './landmarks.ts';
import { LOOK_IDS, type Plan } from './plan.ts';
import { postProfessors } from './posts.ts';
import { prove } from './prove.ts';
import { divide, layRooms, openDoorways } from './rooms.ts';
import { shortestRoute } from './route.ts';
import { Steps } from './steps.ts';
import { STYLES } from './styles.ts';

/** A draft is dropped if its route is too short or long, or has no place for a professor. A few will do. */
const MOST_DRAFTS = 1000;

/** A floor of the semester, counted from 0. */
export function generateFloor(random: Random, floorIndex: number): Plan {
  const design = SEMESTER_FLOORS[floorIndex];
  if (!design) throw new RangeError(`The semester has no floor ${floorIndex + 1}`);
  return generate(random, design);
}

export function generateRandom(random: Random): Plan {
  return generate(random, { ...RANDOM_FLOOR, look: pick(random, LOOK_IDS) });
}

export function generate(random: Random, design: Design): Plan {
  for (let attempt = 0; attempt < MOST_DRAFTS; attempt++) {
    const plan = draw(random, design);
    if (plan && isFaultless(plan)) return plan;
  }
  throw new RangeError('No floor fits this design');
}

function isFaultless(plan: Plan): boolean {
  const { flaw, warnings } = prove(plan);
  return !flaw && warnings.length === 0;
}

function draw(random: Random, design: Design): Plan | undefined {
  const { look, isDark, size } = design;
  const draft = new Draft(size);
  const toPlan = (): Plan => ({ name: STYLES[look].name, look, isDark, rows: draft.rows() });
  const floor: Block = { left: 0, top: 0, ...size };
  const wings = divide(0, size.across, design.pieces.length + 1).map(({ start, length }) => ({
    ...floor,
    left: start,
    across: length,
  }));

  for (const wing of wings) buildWing(draft, wing, design, random);
  const doors = linkWings(draft, wings, design, placeStart(draft, floor, random));
  const { steps, stops } = shortestRoute(toPlan());
  if (steps < design.steps.min || steps > design.steps.max) return undefined;
  const way = wayThrough(draft, stops);
  if (!postProfessors(draft, way, [...doors, ...stops.slice(-1)], design.professors)) return undefined;
  placeSpots(draft, floor, way, random);
  return toPlan();
}

function buildWing(draft: Draft, wing: Block, { look }: Design, random: Random): void {
  const style = STYLES[look];
  const rooms = layRooms(draft, wing, style, random);
  digCorridors(draft, wing, style, random);
  for (const room of rooms) openDoorways(draft, room, wing, random);
  openLoops(draft, wing, style, random);
}

/** Gives each wing its door and the pieces for it, and the last one the exit. Returns the doors. */
function linkWings(draft: Draft, wings: readonly Block[], design: Design, start: number): number[] {
  const doors: number[] = [];
  let piecesSoFar = 0;
  for (const [index, wing] of wings.entries()) {
    const entrance = doors.at(-1) ?? start;
    const pieces = design.pieces[index];
    if (pieces === undefined) {
      placeExit(draft, wing, entrance);
    } else {
      piecesSoFar += pieces;
      const door = placeDoor(draft, wing, entrance, piecesSoFar);
      placePieces(draft, wing, [entrance, door], pieces);
      doors.push(door);
    }
  }
  return doors;
}

function wayThrough(draft: Draft, stops: readonly number[]): number[] {
  const steps = new Steps(draft.grid, []);
  const legs = stops.slice(1).map((stop, leg) => steps.setGoals(stops.slice(leg, leg + 1)).wayTo(stop));
  return legs.reduce((way, leg) => way.concat(leg));
}
