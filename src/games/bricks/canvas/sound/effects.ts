// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, FANFARE, play, THUD } from '../../../../draw/sound/stock.ts';
import type { BricksEvent } from '../../rules/events.ts';
import type { PowerId } from '../../rules/state.ts';
import { DEEPEST_LINK, LINK_SECONDS, linkOf, THROES_SECONDS } from '../timing.ts';

import * as voices from './voices.ts';

/** Each hit of a streak sounds one rung higher. */
const LADDER = ['A4', 'C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6'];
const CHIPS = LADDER.map((note) => play(voices.CHIP, note, 0.1));
const SHATTERS = LADDER.map((note) => play(voices.SHATTER, note, 0.16));

/** By link: each waits until its explosion is shown. */
const BLASTS = Array.from({ length: DEEPEST_LINK + 1 }, (_, link) =>
  play(BLAST, `${'. '.repeat(link)}x`, LINK_SECONDS),
);

const COLLECTED: Readonly<Record<PowerId, Sound>> = {
  E: play(CHIME, 'C5 E5 G5 C6'),
  S: play(CHIME, 'G5 E5 C5 G4'),
  M: play(CHIME, 'E5 E6 G5 G6 A5 A6', 0.05),
  F: play(CHIME, 'A4 C5 D5 E5 G5 A5 C6', 0.035),
  T: play(CHIME, 'A4 E5 A5+E6 -'),
  G: play(CHIME, 'D5 G5 D5 G5'),
  L: play(CHIME, 'A5 . A5 E6', 0.06),
};

type VariedType = 'brick-hit' | 'brick-break' | 'explosion' | 'power-collect';

/** Every other kind of event always sounds the same. */
const SOUNDS: Readonly<Record<Exclude<BricksEvent['type'], VariedType>, Sound>> = {
  launch: play(voices.RISE, 'A4 -'),
  'wall-bounce': play(voices.KNOCK, 'E4'),
  'paddle-bounce': play(voices.BOUNCE, 'A3 -'),
  grab: play(voices.BOUNCE, 'E4 A3', 0.05),
  deflect: play(voices.WARBLE, 'E5 -'),
  'ball-lost': play(voices.ZAP, 'E4 - -'),
  'brick-clang': play(voices.CLANG, 'x'),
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

export function soundOf(event: BricksEvent): Sound | undefined {
  switch (event.type) {
    case 'brick-hit':
      return rungOf(CHIPS, event.streak);
    case 'brick-break':
      // The explosion speaks for the bricks that it takes.
      return event.cause === 'blast' ? undefined : rungOf(SHATTERS, event.streak);
    case 'explosion':
      return BLASTS[linkOf(event.depth)];
    case 'power-collect':
      return COLLECTED[event.power];
    default:
      return SOUNDS[event.type];
  }
}
