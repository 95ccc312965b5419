// Effects keep to the notes A, C, D, E and G, which belong to the key of every tune.
import type { Instrument, Line, Sound } from '../../../../draw/sound/notation.ts';
import { BLAST, CHIME, FANFARE, play } from '../../../../draw/sound/stock.ts';
import { secondsToFall } from '../../motion/fall.ts';
import { BLAST_AT_SECONDS, SLIDE_SECONDS } from '../../motion/timing.ts';
import type { LoloEvent } from '../../rules/events.ts';
import { typeOf } from '../../rules/grid.ts';
import { FLIGHT_SECONDS } from '../timing.ts';
import { MUSIC_BOX } from './band.ts';
import { CLACK, HUM, POP, THUNDER } from './voices.ts';

/** Waits for the moment when the event is shown. */
function playAfter(seconds: number, instrument: Instrument, notes: Line, stepSeconds: number): Sound {
  return play(instrument, '. '.repeat(Math.round(seconds / stepSeconds)) + notes, stepSeconds);
}

const LADDER = ['G4', 'A4', 'C5', 'D5', 'E5', 'G5', 'A5', 'C6', 'D6', 'E6', 'G6', 'A6', 'C7'];
const SMALLEST_GROUP = 2;
/** So many notes lead up to the one that sounds as the group meets. */
const RUN_UP = 2;

/** By the size of the group: each tile more ends one rung higher. */
const JOINS = LADDER.slice(RUN_UP).map((_, rung) =>
  play(POP, LADDER.slice(rung, rung + RUN_UP + 1).join(' '), SLIDE_SECONDS / RUN_UP),
);
const STAR = play(CHIME, 'C5 E5 G5 C6 E6 G6 E6+C7 - -', SLIDE_SECONDS / RUN_UP);

/** By when the move's last tile has come to rest. */
const SETTLED_SECONDS = BLAST_AT_SECONDS;
const ARRIVAL_SECONDS = SLIDE_SECONDS + FLIGHT_SECONDS;

/** Every other kind of event always sounds the same. */
const SOUNDS: Readonly<Record<Exclude<LoloEvent['type'], 'join'>, Sound>> = {
  // Falls of one, two and three rows come down about a step apart.
  fall: playAfter(SLIDE_SECONDS + secondsToFall(1), CLACK, 'x G3 E3', 0.065),
  explosion: playAfter(BLAST_AT_SECONDS, BLAST, 'x', 0.1),
  'objective-cleared': playAfter(ARRIVAL_SECONDS, CHIME, 'G5 C6 E6+G6 - -', 0.065),
  lightning: play(THUNDER, 'x -'),
  'lightning-gained': playAfter(SETTLED_SECONDS, CHIME, 'A5 E6 A5 E6 A6', 0.05),
  invalid: play(HUM, 'E3 . C3 -', 0.06),
  stuck: playAfter(SETTLED_SECONDS, MUSIC_BOX, 'E5 - C5 - D5 - - -', 0.1),
  won: playAfter(SETTLED_SECONDS + 0.3, FANFARE, 'C5 E5 G5 C6 - A5 C6 - D6 - G5+C6+E6 - - - -', 0.11),
  lost: playAfter(SETTLED_SECONDS, MUSIC_BOX, 'A5 G5 E5 D5 - C5 - E4+A4 - - - -', 0.17),
};

export function soundOf(event: LoloEvent): Sound | undefined {
  if (event.type !== 'join') return SOUNDS[event.type];
  if (typeOf(event.made) === 'max') return STAR;
  return JOINS[event.group.length - SMALLEST_GROUP] ?? JOINS.at(-1);
}
