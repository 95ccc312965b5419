import type { Collage } from '../../../draw/canvas/collage.ts';
import { progressOf } from '../../../draw/canvas/easing.ts';
import type { Effects } from '../../../draw/canvas/effects.ts';
import { ORIGIN, type Sprite, scaled } from '../../../draw/canvas/sprite.ts';
import { CYAN, PINK } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { lookOf } from '../look.ts';
import { type PlacedTile, typeOf } from '../rules/grid.ts';
import { movesLeft } from '../rules/state.ts';
import { SEAT_NAMES } from '../words.ts';
import { type Layout, placeOf, tileUnder } from './field.ts';
import type { Layer, LoloFrame } from './layer.ts';
import { goalSprite, goalsSprite, movesSprite, progressSprite, seatSprite } from './sprites/strip.ts';
import { stampPiece } from './stamp-piece.ts';
import { COUNTER_WIDTH, goalSlot, MAIN_WIDTH, PANEL_GAP, SEAT_WIDTH } from './strip-layout.ts';
import { FLIGHT_SECONDS } from './timing.ts';
import { isClosing } from './urgency.ts';

/** A tile on its way from the board to the goal that it has met. */
interface Flight extends PlacedTile {
  readonly objective: number;
  age: number;
}

const FLIGHT_SIZE = { from: 1.3, to: 0.55 };
const SEAT_COLOURS = [CYAN, PINK];

/** From the strip's units to the art's. */
function inStrip({ strip }: Layout, { x, y }: Point): Point {
  return { x: strip.x + x * strip.zoom, y: strip.y + y * strip.zoom };
}

function stampAt(collage: Collage, layout: Layout, sprite: Sprite, place: Point): void {
  collage.stamp(scaled(sprite, layout.strip.zoom), inStrip(layout, place));
}

/** Goals, moves left and a duel's scores. */
export class StripLayer implements Layer {
  private flights: Flight[] = [];
  /** The goals that have been seen to be cleared, which is a little after the rules say so. */
  private ticked: Set<number> | undefined;

  constructor(private readonly effects: Effects) {}

  draw(collage: Collage, frame: LoloFrame): void {
    const { state, layout } = frame;
    const left = movesLeft(state);
    if (state.objectives.length > 0) this.drawGoals(collage, frame);
    else if (state.players.length > 1) drawSeats(collage, frame);
    else if (state.limit)
      stampAt(collage, layout, progressSprite(MAIN_WIDTH, state.moves, state.limit), ORIGIN);

    if (left === null) return;
    const x = PANEL_GAP + (state.players.length > 1 ? SEAT_WIDTH : MAIN_WIDTH);
    stampAt(collage, layout, movesSprite(COUNTER_WIDTH, left, isClosing(state)), { x, y: 0 });
  }

  private drawGoals(collage: Collage, frame: LoloFrame): void {
    const { state, layout } = frame;
    const count = state.objectives.length;
    const ticked = this.advanceFlights(frame);
    stampAt(collage, layout, goalsSprite(MAIN_WIDTH, ticked.size, count), ORIGIN);
    state.objectives.forEach(({ tile }, index) => {
      const slot = goalSlot(index, count);
      stampAt(collage, layout, scaled(goalSprite({ tile, isCleared: ticked.has(index) }), slot.scale), slot);
    });
    for (const flight of this.flights) drawFlight(collage, frame, flight);
  }

  private advanceFlights(frame: LoloFrame): ReadonlySet<number> {
    const { state, cues, elapsed, reducedMotion, isMoving } = frame;
    for (const cue of cues) if (cue.type === 'cleared') this.flights.push({ ...cue, age: 0 });
    for (const flight of this.flights) flight.age += reducedMotion ? FLIGHT_SECONDS : elapsed;
    const arrived = this.flights.filter(({ age }) => age >= FLIGHT_SECONDS);
    this.flights = this.flights.filter(({ age }) => age < FLIGHT_SECONDS);

    if (!this.ticked || (!isMoving && this.flights.length === 0)) {
      this.ticked = new Set(state.objectives.flatMap(({ isCleared }, index) => (isCleared ? [index] : [])));
    }
    for (const flight of arrived) {
      const { colour } = lookOf(typeOf(flight.tile));
      this.ticked.add(flight.objective);
      this.effects.shockwave(goalOf(frame, flight), colour, 44);
      this.effects.sparks(goalOf(frame, flight), colour, 12);
    }
    return this.ticked;
  }
}

function goalOf({ state, layout }: LoloFrame, { objective }: Flight): Point {
  return inStrip(layout, goalSlot(objective, state.objectives.length));
}

/** It sets off sideways and ends rising, which bends its way. */
function drawFlight(collage: Collage, frame: LoloFrame, flight: Flight): void {
  const progress = progressOf(flight.age, 0, FLIGHT_SECONDS);
  const from = placeOf(flight);
  const to = goalOf(frame, flight);
  const place = { x: lerp(from.x, to.x, progress ** 1.5), y: lerp(from.y, to.y, progress ** 3) };
  const size = lerp(FLIGHT_SIZE.from, FLIGHT_SIZE.to, progress ** 3);
  stampPiece(collage, [{ ...tileUnder(place), tile: flight.tile, isPlayable: true, size }], {
    numbered: false,
  });
}

function drawSeats(collage: Collage, { state, scene, layout }: LoloFrame): void {
  state.players.forEach(({ score }, seat) => {
    const sprite = seatSprite(SEAT_WIDTH, {
      name: (scene?.names ?? SEAT_NAMES)[seat] ?? '',
      score,
      colour: SEAT_COLOURS[seat] ?? CYAN,
      isToMove: seat === state.turn && state.outcome === 'unfinished',
    });
    stampAt(collage, layout, sprite, { x: seat * (SEAT_WIDTH + COUNTER_WIDTH + 2 * PANEL_GAP), y: 0 });
  });
}
