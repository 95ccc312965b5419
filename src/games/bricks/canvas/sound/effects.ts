// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, FANFARE, play, THUD } from '../../../../draw/sound/stock.ts';
import type { FightEvent } from '../../rules/bosses/events.ts';
import type { BrickKind } from '../../rules/brick-kinds.ts';
import type { BricksEvent } from '../../rules/events.ts';
import { DEEPEST_LINK, LINK_SECONDS, linkOf, THROES_SECONDS } from '../timing.ts';
import { fightSoundOf } from './boss-effects.ts';
import { CATCHES } from './catches.ts';
import * as voices from './voices.ts';

/** Each hit of a streak sounds one rung higher. */
const LADDER = ['A4', 'C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6'];
const CHIPS = LADDER.map((note) => play(voices.CHIP, note, 0.1));
const DENTS = LADDER.map((note) => play(voices.DENT, note, 0.1));
const SHATTERS = LADDER.map((note) => play(voices.SHATTER, note, 0.16));

/** By link: each waits until its explosion is shown. */
const BLASTS = Array.from({ length: DEEPEST_LINK + 1 }, (_, link) =>
  play(BLAST, `${'. '.repeat(link)}x`, LINK_SECONDS),
);

const CLANG = play(voices.CLANG, 'x');
const STONE = play(voices.STONE, 'A3');
/** Walls that do not ring as Classic's steel does. */
const KNOCKS: Readonly<Partial<Record<BrickKind, Sound>>> = {
  '#': STONE,
  '@': STONE,
  E: play(voices.DENT, 'D3 -'),
};
const ARMOUR: readonly BrickKind[] = ['a', 'b', 'c', 'v'];

type VariedType = 'brick-hit' | 'brick-clang' | 'brick-break' | 'explosion' | 'power-collect';
/** The `power-collect` before it speaks for a prize. */
type SteadyType = Exclude<BricksEvent['type'], VariedType | FightEvent['type'] | 'prize'>;

/** Every other kind of event always sounds the same. */
const SOUNDS: Readonly<Record<SteadyType, Sound>> = {
  launch: play(voices.RISE, 'A4 -'),
  'wall-bounce': play(voices.KNOCK, 'E4'),
  'paddle-bounce': play(voices.BOUNCE, 'A3 -'),
  grab: play(voices.BOUNCE, 'E4 A3', 0.05),
  deflect: play(voices.WARBLE, 'E5 -'),
  'ball-lost': play(voices.ZAP, 'E4 - -'),
  'floor-bounce': play(voices.BOUNCE, 'D3 D4', 0.05),
  scatter: play(voices.BUBBLE, 'D6 G5 E6', 0.03),
  'brick-shrug': play(voices.BUBBLE, 'E3 -'),
  'brick-reveal': play(voices.GLASS, 'D5 A5 E6', 0.04),
  'brick-heal': play(voices.BLIP, 'C5 G5', 0.08),
  'brick-grow': play(voices.BUBBLE, '. C5 E5 G5 A5 C6', 0.05),
  'power-snatch': play(voices.RISE, 'E5 -'),
  'lightning-warning': play(voices.WARBLE, 'A3 - - D4 - - E4 - -', 0.1),
  lightning: play(voices.THUNDER, 'x - -'),
  'may-move-on': play(CHIME, 'G4+C5 - G5 E5+C6 - -', 0.1),
  'move-on': play(voices.RISE, 'C4 G4'),
  'life-gained': play(voices.GLASS, '. . . . . . C6+E6 - E6+G6 - -', 0.1),
  wave: play(FANFARE, 'A4 A4 E5 - D5 E5+A5 - -', 0.09),
  'descent-warning': play(voices.BUZZER, 'E5 . E5', 0.06),
  descent: play(THUD, 'x . x', 0.06),
  'power-drop': play(voices.BLIP, '. E6 A6', 0.05),
  'power-end': play(voices.BUZZER, 'G4 D4'),
  fire: play(voices.ZAP, 'A6 -'),
  'ufo-hit': play(voices.HULL_HIT, 'x -'),
  'ufo-down': play(voices.CATACLYSM, 'x . x . . x+A0 - - -', THROES_SECONDS / 5),
  shield: play(voices.WARBLE, 'A4 - - - - - -'),
  'ball-thrown': play(voices.ZAP, 'E6 - -'),
  'bomb-drop': play(voices.FALL, 'E6', 0.6),
  'bomb-hit': play(BLAST, 'x -'),
  'bomb-miss': play(THUD, 'x'),
  'life-lost': play(voices.BUZZER, 'E4 D4 C4 A3 - -', 0.09),
  'level-clear': play(FANFARE, 'G4 C5 E5 G5 - E5 G5+C6 - - -', 0.09),
  skip: play(voices.RISE, 'A3 A4'),
  'level-start': play(CHIME, 'A4 E5 A5 -', 0.1),
  // The last two wait for the blow that ended the run to die away.
  won: play(FANFARE, '. . . . . . . . . . . G4 C5 E5 G5 - E5 A5 - G5 A5 E5+G5+C6 - - - - -', 0.12),
  lost: play(FANFARE, '. . . . E4 - D4 - C4 - G3 - E3+A3 - - - -', 0.16),
};

function rungOf(ladder: readonly Sound[], streak: number): Sound | undefined {
  return ladder[Math.min(streak, ladder.length) - 1];
}

function isSteady(event: BricksEvent): event is Extract<BricksEvent, { type: SteadyType }> {
  return Object.hasOwn(SOUNDS, event.type);
}

export function soundOf(event: BricksEvent): Sound | undefined {
  switch (event.type) {
    case 'brick-hit':
      return rungOf(ARMOUR.includes(event.kind) ? DENTS : CHIPS, event.streak);
    case 'brick-clang':
      return KNOCKS[event.kind] ?? CLANG;
    case 'brick-break':
      // The explosion speaks for the bricks that it takes.
      return event.cause === 'blast' ? undefined : rungOf(SHATTERS, event.streak);
    case 'explosion':
      return BLASTS[linkOf(event.depth)];
    case 'power-collect':
      return CATCHES[event.power];
    case 'prize':
      return undefined;
    default:
      return isSteady(event) ? SOUNDS[event.type] : fightSoundOf(event);
  }
}
