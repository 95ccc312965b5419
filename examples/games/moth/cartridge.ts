import type { Cartridge } from '../../../src/cartridge/cartridge.ts';
import { look } from './look.ts';
import { type MothTypes, moth, NIGHT_TICKS } from './rules/game.ts';

export type MothCartridge = MothTypes & { scene: undefined };

const DAWN = { kind: 'countdown', label: 'Until dawn', shortLabel: 'Dawn', ticksTotal: NIGHT_TICKS } as const;
const SIGHTS = [
  { figure: 'lamp', name: 'Lamp', text: 'A point. Every third wakes a bat.' },
  { figure: 'bat', name: 'Bat', text: 'One touch ends the night.' },
];

export const cartridge: Cartridge<MothCartridge> = {
  game: moth,
  tagline: 'It never flies straight',
  modes: { night: { name: 'Night', about: 'Reach as many lamps as you can in a minute.' } },
  help: {
    aim: ['The moth flies in circles. Turn it the other way, again and again, to weave from lamp to lamp.'],
    legends: [{ kind: 'legend', title: 'In the dark', entries: SIGHTS }],
  },
  actions: [{ id: 'turn', label: 'Turn', keys: ['Space'], pad: 'south', hint: 'Turn' }],
  pointerHelp: 'Click to turn.',
  touch: { gesture: 'tap', cue: 'Tap to turn', help: 'Tap anywhere to turn.' },
  effects: {},
  alarms: ['caught'],
  landmarkOf: ({ type }, { score }) => (type === 'lamp' ? `Lamp ${score}` : 'Caught'),
  keysOf: ({ spin }) => (spin === 0 ? [] : ['{turn}']),
  race: { placeOf: (ghost) => ghost.moth },
  createController: () => ({
    scene: undefined,
    poll: (state, controls) => [
      { spin: controls.pressed('turn') || controls.pointer?.pressed ? -state.moth.spin : 0 },
    ],
    hud: ({ ticksLeft, score }) => ({ readouts: [{ ...DAWN, ticksLeft }], narration: `Lamps: ${score}` }),
  }),
  verdict: ({ outcome }) => (outcome === 'won' ? 'You saw the dawn' : 'Caught by a bat'),
  picture: look.pictureOf,
};
