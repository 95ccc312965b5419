// How each cue is answered: with confetti, light, numbers and shake.
import { calloutSprite, glowSprite } from '../../../draw/canvas/effect-sprites.ts';
import type { Effects } from '../../../draw/canvas/effects.ts';
import type { Shake } from '../../../draw/canvas/shake.ts';
import { boundsOf, type Sprite, scaled } from '../../../draw/canvas/sprite.ts';
import { AMBER, CORAL, ORANGE, WHITE } from '../../../draw/palette.ts';
import { lerp, type Point } from '../../../engine/geometry.ts';
import { lookOf } from '../look.ts';
import type { Cue } from '../motion/cue.ts';
import { type Tile, typeOf } from '../rules/grid.ts';
import { CELL, keptInField, type Layout, middleOf, placeOf } from './field.ts';
import type { LoloFrame } from './layer.ts';
import { boltSprite } from './sprites/bolt.ts';
import { confettiSprite } from './sprites/mark.ts';
import { pillSprite } from './sprites/markers.ts';

interface Props {
  readonly effects: Effects;
  readonly bolts: Effects;
  readonly shake: Shake;
  readonly frame: LoloFrame;
}

type CueOf<Type extends Cue['type']> = Extract<Cue, { type: Type }>;

/** The best first. */
const PRAISE = [
  { tiles: 18, word: 'Glorious!' },
  { tiles: 14, word: 'Mighty!' },
  { tiles: 10, word: 'Neat!' },
];
/** How many rows below a new tile its words start, to be clear of its face and of each other. */
const WORD_ROWS = { points: -0.5, praise: -1.15 };
/** On the first and second rows, which lack the room above. */
const TOP_WORD_ROWS = [
  { points: 0.85, praise: 1.5 },
  { points: -0.5, praise: 1 },
];
/** Fast at first, so that it is soon clear of the new tile's face. */
const CONFETTI = { speed: { min: 380, max: 760 }, life: { min: 0.4, max: 0.7 }, gravity: 520, drag: 6.5 };
const MOST_CONFETTI = 18;
/** How far floating words rise, which they need room for. */
const FLOAT_RISE = 24;
/** A fall of so many rows jolts the tray. */
const HEAVY_FALL_ROWS = 4;
/** When each stroke of a bolt comes, in seconds. They overlap, and so make one flash and no flicker. */
const STROKES = [0, 0.05, 0.1];
const FIREWORKS = { count: 9, gapSeconds: 0.13, types: 6 };
/** Steps of this share of a length never come back to the same place, and so spread things evenly. */
const GOLDEN_SHARE = 0.618;

export function react(props: Props, cue: Cue): void {
  if (cue.type === 'merged') merged(props, cue);
  else if (cue.type === 'landed') landed(props, cue);
  else if (cue.type === 'blasted') blasted(props, cue);
  else if (cue.type === 'struck') struck(props, cue);
  else if (cue.type === 'refused') refused(props, cue);
  else if (cue.type === 'lightning-gained') gained(props);
  else if (cue.type === 'won') won(props);
}

/** Floating words at the board's size, and where they stay whole as they rise. */
function legible(layout: Layout, words: Sprite, place: Point): [Point, Sprite] {
  const sprite = scaled(words, layout.zoom);
  const { bounds } = sprite;
  const swept = { ...bounds, y: bounds.y - FLOAT_RISE, height: bounds.height + FLOAT_RISE };
  return [keptInField(layout, swept, place), sprite];
}

function burst(effects: Effects, place: Point & { delay?: number }, tile: Tile, count: number): void {
  const look = lookOf(typeOf(tile));
  effects.scatter(place, { ...CONFETTI, count }, confettiSprite(look, 0.6), confettiSprite(look, 1));
}

function merged({ effects, frame: { layout } }: Props, cue: CueOf<'merged'>): void {
  const place = placeOf(cue);
  const { colour } = lookOf(typeOf(cue.tile));
  const isNewStar = typeOf(cue.tile) === 'max' && typeOf(cue.from) !== 'max';
  effects.glint(place, glowSprite(WHITE, CELL, 0.9), 1);
  effects.shockwave(place, colour, isNewStar ? 2 * CELL : CELL);
  burst(effects, place, cue.from, Math.min(MOST_CONFETTI, 4 + cue.count));
  if (isNewStar) burst(effects, place, cue.tile, MOST_CONFETTI);

  const rowsDown = TOP_WORD_ROWS[cue.row] ?? WORD_ROWS;
  const at = (rows: number): Point => ({ x: place.x, y: place.y + rows * CELL });
  // On a plate, since bare figures are lost on a yellow tile, the cursor or a blast.
  const points = pillSprite(`+${cue.points}`, AMBER);
  if (cue.points > 0) effects.float(...legible(layout, points, at(rowsDown.points)));
  const word = isNewStar ? 'A star!' : PRAISE.find(({ tiles }) => cue.count >= tiles)?.word;
  if (word)
    effects.caption(...legible(layout, scaled(calloutSprite(word, colour), 1.3), at(rowsDown.praise)));
}

function landed({ effects, shake }: Props, cue: CueOf<'landed'>): void {
  const { x, y } = placeOf(cue);
  if (cue.rows > 1) effects.sparkle({ x, y: y + CELL / 2 }, lookOf(typeOf(cue.tile)).colour, 12);
  if (cue.rows >= HEAVY_FALL_ROWS) shake.jolt(1.5);
}

function blasted({ effects, shake }: Props, cue: CueOf<'blasted'>): void {
  for (const victim of cue.destroyed) burst(effects, placeOf(victim), victim.tile, 6);
  // At the board's edge the crater is lopsided, and its middle has more room for the fire.
  const crater = boundsOf(cue.destroyed.map(placeOf));
  effects.explosion(middleOf(crater), ORANGE, 1.25 * CELL);
  shake.jolt(7);
}

function struck({ effects, bolts, shake, frame }: Props, cue: CueOf<'struck'>): void {
  const place = placeOf(cue);
  const height = place.y - frame.layout.field.y;
  for (const delay of STROKES) bolts.glint({ ...place, delay }, boltSprite(height, cue.col), 1);
  effects.explosion(place, AMBER, 0.6 * CELL);
  burst(effects, place, cue.tile, 10);
  shake.jolt(4);
}

/** With reduced motion nothing shakes, and these words are all the answer. */
function refused({ effects, frame: { layout, state } }: Props, { group: [chosen] }: CueOf<'refused'>): void {
  if (!chosen) return;
  const { x, y } = placeOf(chosen);
  const words = pillSprite(`Needs ${state.minGroup}`, CORAL);
  effects.caption(...legible(layout, words, { x, y: y - CELL / 2 }));
}

function gained({ effects, frame: { layout } }: Props): void {
  const { well } = layout;
  const foot = { x: middleOf(well).x, y: well.y + well.height - CELL / 3 };
  effects.float(...legible(layout, scaled(calloutSprite('Lightning +1', AMBER), 1.3), foot));
  effects.sparks(foot, AMBER, 16);
}

function won({ effects, frame }: Props): void {
  const { well } = frame.layout;
  for (let firework = 0; firework < FIREWORKS.count; firework++) {
    const type = (firework % FIREWORKS.types) + 1;
    const place = {
      x: well.x + well.width * lerp(0.15, 0.85, (firework * GOLDEN_SHARE) % 1),
      y: well.y + well.height * lerp(0.15, 0.7, (firework * GOLDEN_SHARE ** 3) % 1),
      delay: firework * FIREWORKS.gapSeconds,
    };
    burst(effects, place, [type, 1], MOST_CONFETTI);
    effects.shockwave(place, lookOf(type).colour, CELL);
  }
}
