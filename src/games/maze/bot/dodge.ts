// The quickest way past the professors: a search through places and times, the least delayed first.
import { type Layout, tileBeside } from '../rules/layout.ts';
import type { MazeState } from '../rules/state.ts';
import { TILE } from '../rules/tuning.ts';
import { WAYS, type Way } from '../rules/ways.ts';
import { Agenda } from './agenda.ts';
import { rangeTo } from './aim.ts';
import { foresee } from './foresight.ts';
import { PAUSE, type Stride, tileOf } from './stride.ts';
import { type Leg, legFrom, stepsLeft } from './tour.ts';

/** Of a dodge it walks only this much before it thinks again, as the end may be the mouth of a trap. */
const COMMITTED_STEPS = 8;

/** Delays are counted in strides. A lecture is only 15, but a way round looks better even when it is longer. */
const LONGEST_DELAY = 60;
/** Throws take no time. They count a little so that none is idle, and more where the flight is too short to see. */
const THROW_DELAY = 1;
const POINT_BLANK_DELAY = 2;
const POINT_BLANK_RANGE = 2 * TILE;

/** A stride that may follow a moment. It is foreseen only when nothing less delayed is left to try. */
interface Idea {
  readonly from: Moment;
  readonly stride: Stride;
  readonly delay: number;
}

interface Moment {
  readonly world: MazeState;
  readonly tile: number;
  readonly leg: Leg;
  readonly strides: number;
  readonly delay: number;
  readonly cause?: Idea;
}

export interface Resolve {
  readonly mayThrow: boolean;
  /** How far along the tour it looks. */
  readonly foreseenSteps: number;
  /** How many strides it foresees before it gives up. */
  readonly patience: number;
}

function throwDelay({ floor, student }: MazeState, { grid }: Layout, way: Way): number | undefined {
  if (student.pencils === 0) return undefined;
  let range = Infinity;
  for (const professor of floor.professors) {
    if (professor.mood !== 'defeated') range = Math.min(range, rangeTo(grid, student, way, professor));
  }
  if (range === Infinity) return undefined;
  return range > POINT_BLANK_RANGE ? THROW_DELAY : POINT_BLANK_DELAY;
}

function ideasAt(from: Moment, layout: Layout, mayThrow: boolean): Idea[] {
  const { world, tile, leg } = from;
  // Until the first move the professors stand still too.
  const mayPause = world.phase === 'racing' || from.strides > 0;
  const ideas: Idea[] = mayPause ? [{ from, stride: PAUSE, delay: from.delay + 1 }] : [];
  for (const way of WAYS) {
    const next = tileBeside(layout.grid, tile, way);
    if (!leg.steps.reaches(next)) continue;
    const delay = from.delay + 1 + leg.steps.to(next) - leg.steps.to(tile);
    const idea = { from, stride: { way, throws: false }, delay };
    // The last is tried first, and going straight on is better to watch than a zigzag.
    if (way === world.student.facing) ideas.push(idea);
    else ideas.unshift(idea);
    const extra = mayThrow ? throwDelay(world, layout, way) : undefined;
    if (extra !== undefined) ideas.push({ from, stride: { way, throws: true }, delay: delay + extra });
  }
  return ideas;
}

function follow(cause: Idea, layout: Layout): Moment {
  const { from, stride, delay } = cause;
  const world = foresee(from.world, layout, stride);
  const tile = tileOf(world.floor, world.student);
  return { world, tile, leg: legFrom(from.leg, tile), strides: from.strides + 1, delay, cause };
}

/** Moments with one likeness are taken for the same, and only the first is followed up. */
function likenessOf({ world, tile, leg, strides }: Moment): string {
  let likeness = `${tile} ${strides} ${leg.stepsAfter} ${world.student.pencils}`;
  for (const { mood } of world.floor.professors) likeness += mood;
  return likeness;
}

/** The strides up to the first moment with no more than so many steps left, the first stride last. */
function stridesTowards(end: Moment, mostStepsLeft: number): Stride[] {
  let strides: Stride[] = [];
  for (let moment = end; moment.cause; moment = moment.cause.from) {
    if (stepsLeft(moment.leg, moment.tile) <= mostStepsLeft) strides = [];
    strides.push(moment.cause.stride);
  }
  return strides;
}

/** Strides that gain `COMMITTED_STEPS`, the first one last. None if it finds no way without a lecture. */
export function planDodge(world: MazeState, layout: Layout, leg: Leg, resolve: Resolve): Stride[] {
  const tile = tileOf(world.floor, world.student);
  const stepsAtFirst = stepsLeft(leg, tile);
  const stepsAtLast = Math.max(0, stepsAtFirst - resolve.foreseenSteps);
  const agenda = new Agenda<Idea>();
  const followed = new Set<string>();
  const consider = (moment: Moment): void => {
    for (const idea of ideasAt(moment, layout, resolve.mayThrow)) {
      if (idea.delay <= LONGEST_DELAY) agenda.add(idea, idea.delay);
    }
  };

  consider({ world, tile, leg, strides: 0, delay: 0 });
  for (let tried = 0; tried < resolve.patience; tried++) {
    const idea = agenda.take();
    if (!idea) break;
    const moment = follow(idea, layout);
    const likeness = likenessOf(moment);
    if (moment.world.lecture || followed.has(likeness)) continue;
    if (stepsLeft(moment.leg, moment.tile) <= stepsAtLast) {
      return stridesTowards(moment, stepsAtFirst - COMMITTED_STEPS);
    }
    followed.add(likeness);
    consider(moment);
  }
  return [];
}
