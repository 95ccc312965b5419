// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, FANFARE, play, THUD } from '../../../../draw/sound/stock.ts';
import * as voices from '../../../../draw/sound/voices.ts';
import type { LastStandEvent } from '../../rules/events.ts';
import type { PickupKind } from '../../rules/pickup-kinds.ts';
import type { RobotKind } from '../../rules/robot-kinds.ts';
import type { HazardKind } from '../../rules/shot-kinds.ts';
import type { BulletKind } from '../../rules/weapons.ts';

const VOLLEYS: Readonly<Record<BulletKind, Sound>> = {
  plain: play(voices.BLASTER, 'A5', 0.09),
  piercing: play(voices.BEAM, 'A4+E5', 0.16),
  beam: play(voices.BEAM, 'E5', 0.14),
  rocket: play(voices.ROCKET, 'A3', 0.2),
};

const LIGHT_BLAST = play(THUD, 'x -');
const HEAVY_BLAST = play(BLAST, 'x -');
const ROBOT_SHOT = play(voices.GUNFIRE, 'D4', 0.12);
const LUNGE = play(voices.LUNGE, 'A2', 0.3);

/** The larger the robot, the deeper its end. */
const WRECKS: Readonly<Record<RobotKind, Sound>> = {
  mite: play(voices.POP, 'A5', 0.08),
  drone: play(voices.POP, 'E5', 0.14),
  shark: play(voices.POP, 'D5', 0.16),
  rotor: play(voices.POP, 'C5', 0.16),
  splitter: play(voices.POP, 'G4 G5', 0.08),
  bulwark: play(voices.POP, 'E4 A3', 0.1),
  mine: LIGHT_BLAST,
  carrier: HEAVY_BLAST,
  warden: HEAVY_BLAST,
};

/** Those that do something other than shoot. */
const ROBOT_ATTACKS: Readonly<Partial<Record<RobotKind, Sound>>> = {
  shark: LUNGE,
  carrier: play(voices.DRONE, 'A2 D3'),
};

const STRIKES: Readonly<Record<HazardKind, Sound>> = {
  beam: play(voices.RAY, 'A2', 0.6),
  lane: play(voices.ROAR, 'D3', 0.8),
  slam: HEAVY_BLAST,
  geyser: play(voices.GUSH, 'A3', 0.5),
  lava: play(voices.GUSH, 'A3 A3', 0.7),
  lightning: play(voices.THUNDER, 'A3', 0.5),
};

const COLLECTED: Readonly<Record<PickupKind, Sound>> = {
  blaster: play(CHIME, 'A4 C5 E5 A5', 0.05),
  beam: play(CHIME, 'D5 A5 D6 A6', 0.05),
  rockets: play(CHIME, 'G4 G4 D5 G5', 0.06),
  piercing: play(CHIME, 'A4 C5 D5 E5 G5 A5 E6', 0.035),
  shield: play(CHIME, 'C5+G5 - E5+C6 -'),
  bomb: play(CHIME, 'A3 E4 A4+E5 -'),
  life: play(CHIME, 'G5 C6 E6 C6 E6 G6 -', 0.08),
};

/** From a multiplier of 2, each sounds a rung higher. */
const COMBO_RUNGS = ['A4 C5', 'C5 D5', 'D5 E5', 'E5 G5', 'G5 A5', 'A5 C6', 'C6 E6 A6'].map((notes) =>
  play(CHIME, notes, 0.05),
);
const FIRST_RUNG_MULTIPLIER = 2;
const COMBO_SLIP = play(voices.WHISPER, 'E4 C4');

type VariedType = 'fire' | 'robot-down' | 'robot-attack' | 'hazard-strike' | 'pickup-collect' | 'combo';

/** Every other kind of event always sounds the same. */
const SOUNDS: Readonly<Record<Exclude<LastStandEvent['type'], VariedType>, Sound>> = {
  bomb: play(voices.SHOCK_WAVE, 'x - - -'),
  graze: play(voices.WHISPER, 'A6'),
  'shield-break': play(voices.SHATTER, 'A6 E6 C6 G5', 0.045),
  'life-lost': play(voices.WAIL, 'E5', 0.55),
  'hero-return': play(FANFARE, 'A4 E5 A5 -'),
  'warden-enter': play(voices.SIREN, 'E4 - A4 -', 0.13),
  'warden-escape': play(voices.ALERT, 'E4 . C4 . A3 - -', 0.08),
  'robot-warning': play(voices.CHIRP, 'D6 . D6', 0.045),
  'robot-hit': play(voices.TAP, 'E4', 0.05),
  deflect: play(voices.RICOCHET, 'G6'),
  'shot-cleared': play(voices.WHISPER, 'E6'),
  'hazard-warning': play(voices.ALERT, 'A5 E6 . A5 E6 . A5 E6', 0.06),
  'boss-alarm': play(voices.SIREN, 'A4 - E4 - A4 - E4 - A4 - E4 -', 0.2),
  'boss-warning': play(voices.WIND_UP, 'A5', 0.6),
  'boss-attack': LIGHT_BLAST,
  'boss-fire': play(voices.GUNFIRE, 'G3', 0.12),
  'boss-hit': play(voices.TAP, 'A3', 0.05),
  'boss-phase': play(voices.ROAR, 'A2', 1.1),
  'boss-down': play(voices.THROES, 'x . . x . x . . x . x x . x x', 0.16),
  'boss-explode': play(voices.SHOCK_WAVE, 'A0 - - - - - -'),
  'pickup-appear': play(voices.WHISPER, 'C6 G6', 0.08),
  'pickup-vanish': play(voices.WHISPER, 'G5 C5', 0.08),
  'power-end': play(voices.DRONE, 'A4 E4 A3'),
  'level-up': play(FANFARE, 'E5 G5 A5 - E5+A5 - -', 0.08),
  'stage-start': play(FANFARE, 'A4 - - E5 E5+A5 - - -', 0.1),
  // The last three wait for the blast before them to die away.
  'stage-clear': play(FANFARE, '. . . . . A4 C5 E5 A5 - G5 - E5+A5 - - - -', 0.1),
  won: play(FANFARE, '. . . C5 - G5 G5 - - A5 G5 E5 G5 - A5 - E5+G5+C6 - - - - -', 0.13),
  lost: play(FANFARE, '. . . . A4 - - E4 E4 - D4 - C4 - E3+A3 - - - -', 0.14),
};

export function soundOf(event: LastStandEvent): Sound | undefined {
  switch (event.type) {
    case 'fire':
      return VOLLEYS[event.kind];
    case 'robot-down':
      // The bomb speaks for the robots that it takes.
      return event.cause === 'bomb' ? undefined : WRECKS[event.kind];
    case 'robot-attack':
      return ROBOT_ATTACKS[event.kind] ?? ROBOT_SHOT;
    case 'hazard-strike':
      return STRIKES[event.kind];
    case 'pickup-collect':
      return COLLECTED[event.kind];
    case 'combo':
      return event.isRising ? COMBO_RUNGS[event.multiplier - FIRST_RUNG_MULTIPLIER] : COMBO_SLIP;
    default:
      return SOUNDS[event.type];
  }
}
