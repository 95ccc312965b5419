import type { Cartridge } from '../../cartridge/cartridge.ts';
import type { Legend } from '../../cartridge/dialog.ts';
import type { EffectLook } from '../../cartridge/hud.ts';
import { brickFigure, POWER_COLOURS, powerFigure } from './look.ts';
import { BRICK_KINDS, BRICKS, type BrickKind } from './rules/brick-kinds.ts';
import { DEFAULT_CONFIG } from './rules/config.ts';
import { POWER_IDS, POWER_UPS } from './rules/power-ups.ts';
import type { PowerId } from './rules/state.ts';

interface Wording {
  /** For the key beside the field, or a terminal's margin. */
  readonly short: string;
  readonly text: string;
}

export const BRICK_WORDING: Readonly<Record<BrickKind, Wording>> = {
  1: { short: '1 hit', text: 'Breaks in one hit' },
  2: { short: '2 hits', text: 'Takes two hits' },
  3: { short: '3 hits', text: 'Takes three hits' },
  4: { short: 'Steel', text: 'Falls only to a blast or a Thru Ball' },
  5: { short: 'Explodes', text: 'Destroys its neighbours, and chains' },
  6: { short: 'Rainbow', text: 'A hit turns it green, yellow or red' },
};

const POWER_WORDING: Readonly<Record<PowerId, Wording>> = {
  E: { short: 'Expand', text: 'A wider paddle' },
  S: { short: 'Shrink', text: 'A narrower paddle' },
  M: { short: 'Multi', text: 'Every ball gains a twin' },
  F: { short: 'Fast', text: 'Every ball speeds up' },
  T: { short: 'Thru', text: 'Balls plough through any brick' },
  G: { short: 'Grab', text: 'Balls stick until you launch them' },
  L: { short: 'Laser', text: 'Two cannons to fire' },
};

export const EFFECTS: Readonly<Record<string, EffectLook>> = Object.fromEntries(
  POWER_IDS.map((id) => [
    id,
    { name: POWER_UPS[id].name, shortName: POWER_WORDING[id].short, symbol: id, colour: POWER_COLOURS[id] },
  ]),
);

const { drop_interval, powerup_duration, ufo_lives } = DEFAULT_CONFIG;

const LEGENDS: readonly Legend[] = [
  {
    kind: 'legend',
    title: 'Bricks',
    entries: BRICK_KINDS.map((kind) => ({
      figure: brickFigure(kind),
      name: BRICKS[kind].name,
      text: BRICK_WORDING[kind].text,
    })),
  },
  {
    kind: 'legend',
    title: 'Power-ups',
    entries: POWER_IDS.map((id) => ({
      figure: powerFigure(id),
      name: POWER_UPS[id].name,
      text: POWER_WORDING[id].text,
    })),
  },
  {
    kind: 'legend',
    title: 'The boss',
    entries: [
      { figure: 'ufo', name: 'UFO', text: `Takes ${ufo_lives} hits, and lays shields` },
      { figure: 'bomb', name: 'Bomb', text: 'Costs a life if it hits the paddle' },
    ],
  },
];

export const HELP: Cartridge['help'] = {
  aim: [
    'Clear two walls of bricks, then bring down the UFO. Lose your last ball and you lose a life.',
    'The nearer the end of the paddle the ball lands, the wider it flies. Use that to aim.',
    `The wall drops a row every ${drop_interval} seconds, and the game is over if it reaches you. ` +
      `Catch a capsule for ${powerup_duration} seconds of its power.`,
  ],
  legends: LEGENDS,
};
