// Like all the game's effects, these keep to the notes A, C, D, E and G.
import type { Instrument, Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, play, THUD } from '../../../../draw/sound/stock.ts';
import { TICKS_PER_SECOND } from '../../../../engine/time.ts';
import { ATTACKS } from '../../rules/bosses/attack-kinds.ts';
import type { FightEvent } from '../../rules/bosses/events.ts';
import type { AttackKind, BossId } from '../../rules/bosses/state.ts';
import { THROES_SECONDS } from '../timing.ts';
import { BLIP, CATACLYSM, CHIP, CLANG, FALL, HULL_HIT, SHATTER, ZAP } from './voices.ts';

const CHARGE_SECONDS = ATTACKS.beam.warnTicks / TICKS_PER_SECOND;
const BEAM_SECONDS = ATTACKS.beam.burnTicks / TICKS_PER_SECOND;

/** A voice that bends by so many semitones, and trembles so fast. */
function cry(semitones: number, seconds: number, hertz: number): Instrument {
  const shape = {
    slide: { from: 0, to: semitones, seconds },
    vibrato: { hertz, semitones: 1 },
    release: 0.15,
  };
  return {
    layers: [
      { wave: 'saw', volume: 0.11, lowPass: 2200, attack: 0.03, ...shape },
      { wave: 'square', volume: 0.05, semitones: -11.9, lowPass: 900, attack: 0.03, ...shape },
    ],
  };
}

const SIZZLE: Instrument = {
  ownNote: 'A2',
  layers: [
    ...THUD.layers,
    { wave: 'noise', volume: 0.1, highPass: 3000, lowPass: 9000, decay: 1.2, release: 0.3 },
  ],
};

const RAY: Instrument = {
  layers: [
    { wave: 'saw', volume: 0.13, lowPass: { from: 5000, to: 700, seconds: BEAM_SECONDS }, release: 0.2 },
    { wave: 'saw', volume: 0.09, semitones: 7.1, lowPass: 1600, release: 0.2 },
    { wave: 'noise', volume: 0.12, lowPass: 1200, release: 0.2 },
  ],
};

const WOUNDS: Readonly<Record<BossId, Sound>> = {
  queen: play({ ...HULL_HIT, ownNote: 'E3' }, 'x -'),
  serpent: play({ ...HULL_HIT, layers: [...HULL_HIT.layers, ...SIZZLE.layers.slice(-1)] }, 'x - -'),
  eclipse: play({ ...HULL_HIT, ownNote: 'A1', echo: { seconds: 0.16, level: 0.35 } }, 'x -'),
};

const ROARS: Readonly<Record<BossId, Sound>> = {
  queen: play(cry(5, 0.3, 26), '. A3 - C4 - E4 - - -', 0.1),
  serpent: play(cry(-7, 0.9, 17), '. D3 - - - - - - -', 0.1),
  eclipse: play(cry(-2, 0.9, 4), '. A2+E3 - - - - - - - -', 0.1),
};

const WARNINGS: Readonly<Record<AttackKind, Sound>> = {
  drone: play(cry(7, 0.9, 30), 'A3', 0.7),
  sting: play(ZAP, 'E6 . E6 . A6', 0.09),
  slag: play(FALL, 'A5', 0.6),
  beam: play(cry(24, 2 * CHARGE_SECONDS, 9), 'A2', CHARGE_SECONDS),
};

const THUMP = play(THUD, 'x');
const STRIKES: Readonly<Record<AttackKind, Sound>> = {
  drone: THUMP,
  sting: THUMP,
  slag: play(SIZZLE, 'x', 0.7),
  beam: play(RAY, 'A2', BEAM_SECONDS),
};

const SOUNDS = {
  down: play(CATACLYSM, 'x . x . . x+A0 - - -', THROES_SECONDS / 5),
  clang: play(CLANG, 'x'),
  shrug: play(CHIP, 'A3', 0.1),
  pop: play(BLIP, 'G5 D6 G6', 0.03),
  shatter: play(SHATTER, 'D5', 0.16),
  hatch: play(cry(3, 0.2, 30), 'E4', 0.15),
  hit: play(BLAST, 'x -'),
  foiled: play(CHIME, 'E6 A6', 0.05),
};

export function fightSoundOf(event: FightEvent): Sound | undefined {
  switch (event.type) {
    case 'boss-hit':
      return WOUNDS[event.boss];
    case 'boss-phase':
      return ROARS[event.boss];
    case 'boss-down':
      return SOUNDS.down;
    case 'part-clang':
      return ['head', 'segment', 'plate'].includes(event.part) ? SOUNDS.clang : SOUNDS.shrug;
    case 'part-break':
      return event.part === 'drone' ? SOUNDS.pop : SOUNDS.shatter;
    case 'part-grow':
      // A whole comb grows at once, under the Queen's roar.
      return event.part === 'drone' ? SOUNDS.hatch : undefined;
    case 'attack-warn':
      return WARNINGS[event.attack];
    case 'attack-strike':
      return STRIKES[event.attack];
    case 'attack-hit':
      return SOUNDS.hit;
    case 'attack-foiled':
      return SOUNDS.foiled;
  }
}
