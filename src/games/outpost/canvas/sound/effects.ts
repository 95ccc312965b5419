// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, FANFARE, play, THUD } from '../../../../draw/sound/stock.ts';
import * as stock from '../../../../draw/sound/voices.ts';
import type { ShotKind, WarningKind } from '../../rules/attack-kinds.ts';
import type { OutpostEvent, ShotEnding, Victim } from '../../rules/events.ts';
import { type Action, POWER_UPS, type PowerUpKind } from '../../rules/power-up-kinds.ts';
import * as voices from './voices.ts';

type Of<Type> = Extract<OutpostEvent, { type: Type }>;
type Sounds<Key extends string> = Readonly<Record<Key, Sound>>;

const LIGHT_BLAST = play(THUD, 'x -');
const HEAVY_BLAST = play(BLAST, 'x -');
const BOSS_DEATH = play(stock.THROES, 'x . x . x x . x x x - -', 0.12);
const DIGGING = play(voices.RUMBLE, 'A2', 0.4);
const FLAMES = play(stock.GUSH, 'A3', 0.5);
const ALERT = play(stock.ALERT, 'A5 E6 . A5 E6', 0.06);
const HIT = play(stock.TAP, 'E4', 0.05);
const DOUBLED_HIT = play(stock.TAP, 'A2+A3', 0.07);
const PLAYER_HIT = play(voices.OUCH, 'E4', 0.18);
const DRAINING = play(stock.DRONE, 'D3 C3', 0.06);
const MISSED_STRIKE = play(voices.SWISH, 'A3', 0.12);
const LANDED_STRIKE = play(voices.WALLOP, 'D3', 0.12);
const DOOR_OPENING = play(CHIME, 'D5 A5', 0.08);
const DOOR_CLOSING = play(CHIME, 'A5 D5', 0.08);

const SHOTS: Sounds<ShotKind> = {
  bolt: play(voices.PEW, 'E6'),
  spit: play(voices.GLOB, 'D4', 0.1),
  acid: play(voices.GLOB, 'G3', 0.1),
  ice: play(stock.RICOCHET, 'D6'),
  fire: play(stock.GUNFIRE, 'G3', 0.12),
  void: play(stock.BEAM, 'D4', 0.14),
};

/** A shot that hits is heard as its victim's hurt. */
const SHOT_ENDINGS: Partial<Sounds<ShotEnding>> = {
  plating: play(stock.RICOCHET, 'G6'),
  strike: play(stock.WHISPER, 'E6'),
};

/** The larger the alien, the deeper its end. The player's is heard as the life that is lost. */
const DEATHS: Sounds<Exclude<Victim, 'player'>> = {
  mite: play(voices.SPLAT, 'A5', 0.08),
  gnasher: play(voices.SPLAT, 'D5', 0.14),
  spitter: play(voices.SPLAT, 'A4', 0.16),
  lurker: play(voices.SPLAT, 'G4 D4', 0.09),
  caller: play(voices.SPLAT, 'E5 A5 C5', 0.07),
  rammer: play(voices.SPLAT, 'D4 A3', 0.11),
  other: HIT,
  'hive-queen': BOSS_DEATH,
  'frost-golem': BOSS_DEATH,
  'magma-wyrm': BOSS_DEATH,
  'void-eye': BOSS_DEATH,
};

/** Those left out are announced by the alien that makes them, or are too many to be heard. */
const WARNINGS: Partial<Sounds<WarningKind>> = {
  charge: play(stock.CHIRP, 'D6 . D6', 0.05),
  burst: play(stock.CHIRP, 'A5 C6 E6', 0.05),
  stomp: ALERT,
  slam: ALERT,
  fire: ALERT,
  beam: play(stock.WIND_UP, 'A5', 0.6),
  icicle: play(stock.CHIRP, 'G6 E6', 0.05),
  meteor: play(voices.WHISTLE, 'A6', 0.7),
};

const BLOWS: Partial<Sounds<WarningKind>> = {
  burst: LIGHT_BLAST,
  stomp: HEAVY_BLAST,
  slam: HEAVY_BLAST,
  meteor: LIGHT_BLAST,
  acid: play(voices.SPLAT, 'G3', 0.16),
  icicle: play(stock.SHATTER, 'A6 E6', 0.04),
  fire: FLAMES,
  vent: play(stock.ROCKET, 'A3', 0.25),
  beam: play(stock.RAY, 'A2', 0.6),
};

const DEEDS: Sounds<Of<'alien'>['deed']> = {
  'wind-up': play(voices.SNARL, 'A2', 0.2),
  bite: play(stock.TAP, 'A4 D4', 0.04),
  charge: play(stock.LUNGE, 'A2', 0.3),
  crash: LIGHT_BLAST,
  burrow: DIGGING,
  surface: DIGGING,
  summon: play(stock.DRONE, 'A4 E5 A4 E5 A5', 0.06),
  blink: play(stock.WHISPER, 'A6 E6 A5 E6 A6', 0.04),
  rage: play(stock.ROAR, 'A2', 1.1),
};

const ACTIONS: Sounds<Action> = {
  heal: play(CHIME, 'C5 E5 G5 C6 -'),
  'add-life': play(FANFARE, 'G5 C6 E6 C6 E6 G6 - -', 0.08),
  'turn-enemy': play(voices.WARBLE, 'E5 - A4 - A4+E5 - -', 0.09),
  'halve-enemies': play(voices.SNAP, 'A2', 1.4),
  boost: play(voices.POWER_CHORD, 'A2 . A3 - - -', 0.08),
};

/** These have voices of their own, so that each boost is known without a look. */
const POWERS: Partial<Sounds<PowerUpKind>> = {
  movement: play(stock.LUNGE, 'A4 A5', 0.12),
  immunity: play(voices.DOME, 'C5+G5+D6', 0.6),
};

type Varied =
  | 'shot'
  | 'shot-ended'
  | 'strike'
  | 'hurt'
  | 'defeated'
  | 'warned'
  | 'struck'
  | 'alien'
  | 'applied'
  | 'laboratory';
/** The power-up speaks for the enemies that it turns or takes. */
type Silent = 'turned' | 'snapped';

const SOUNDS: Sounds<Exclude<OutpostEvent['type'], Varied | Silent>> = {
  dodge: play(voices.TUMBLE, 'A3', 0.2),
  drained: play(stock.DRONE, 'E4 . A3', 0.05),
  zap: play(voices.CRACKLE, 'A4', 0.2),
  shielded: play(stock.RICOCHET, 'C6+G6', 0.1),
  'life-lost': play(stock.WAIL, 'E5', 0.55),
  returned: play(FANFARE, 'A4 E5 A5 -'),
  arrived: play(stock.WHISPER, 'A3 E4', 0.06),
  dropped: play(stock.WHISPER, 'C6 G6', 0.08),
  'effect-ended': play(stock.DRONE, 'A4 E4 A3'),
  fetched: play(voices.BLEEP, 'G5 D6', 0.06),
  ordered: play(voices.BLEEP, 'C5 G5 E5 C6', 0.055),
  crafted: play(CHIME, 'E6 . E6 -', 0.06),
  delivered: play(voices.BLEEP, 'E5 A5 G5 C6 E6 -', 0.06),
  refused: play(stock.DRONE, 'D3 . D3', 0.06),
  landed: play(FANFARE, 'C5 - G5 - - E5 G5 C5+A5 - - -', 0.1),
  'wave-began': play(stock.SIREN, 'D4 - A4 - -', 0.11),
  'wave-cleared': play(FANFARE, '. E5 G5 A5 - E5+C6 - -', 0.08),
  'boss-coming': play(stock.SIREN, 'A4 - D4 - A4 - D4 - A4 - D4 -', 0.2),
  'lift-off': play(voices.ENGINE, 'A1', 2),
  // The last three wait for the blast before them to die away.
  'planet-cleared': play(FANFARE, '. . . . . . . . . . C5 E5 G5 C6 - A5 - G5+C6 - - - -', 0.11),
  won: play(FANFARE, '. . C5 - G5 - - E5 G5 A5 - G5 - D6 - E5+G5+C6 - - - - -', 0.13),
  lost: play(FANFARE, '. . . . E5 - D5 - C5 - A4 - G4 - E4+A4 - - - -', 0.14),
};

function hurtSound({ victim, cause, isDoubled }: Of<'hurt'>): Sound {
  if (victim === 'player') return cause === 'rift' ? DRAINING : PLAYER_HIT;
  return isDoubled ? DOUBLED_HIT : HIT;
}

export function soundOf(event: OutpostEvent): Sound | undefined {
  switch (event.type) {
    case 'shot':
      return SHOTS[event.kind];
    case 'shot-ended':
      return SHOT_ENDINGS[event.by];
    case 'strike':
      return event.hits > 0 ? LANDED_STRIKE : MISSED_STRIKE;
    case 'hurt':
      return hurtSound(event);
    case 'defeated':
      return event.victim === 'player' ? undefined : DEATHS[event.victim];
    case 'warned':
      return WARNINGS[event.kind];
    case 'struck':
      return BLOWS[event.kind];
    case 'alien':
      return DEEDS[event.deed];
    case 'applied':
      return POWERS[event.kind] ?? ACTIONS[POWER_UPS[event.kind].action];
    case 'laboratory':
      return event.isOpen ? DOOR_OPENING : DOOR_CLOSING;
    case 'turned':
    case 'snapped':
      return undefined;
    default:
      return SOUNDS[event.type];
  }
}
