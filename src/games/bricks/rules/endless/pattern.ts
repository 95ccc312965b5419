// Turns a motif into rows: painted, armoured for its wave, mirrored, and stocked with bonuses.
import { chance, pick, type Random } from '../../../../engine/random.ts';
import { EMPTY_CELL } from '../layout.ts';
import { BREATHER, type Motif } from './motifs.ts';

/** Fourteen bricks in a layout's characters, and what each drops in LBreakout's. */
export interface FeedRow {
  readonly bricks: string;
  readonly bonuses: string;
}

type Paints = readonly [outer: string, inner: string, accent: string];

const PALETTES: readonly Paints[] = [
  ['d', 'e', 'h'],
  ['g', 'j', 'i'],
  ['f', 'h', 'j'],
  ['i', 'g', 'j'],
  ['e', 'h', 'd'],
  ['g', 'f', 'h'],
];

/** The waves from which armour takes two hits and three, and from which outer paint is armour too. */
const HARDER_FROM = { double: 3, triple: 5, outer: 8 };

/** In LBreakout's characters. One that is written twice is twice as likely. */
const GOOD_BONUSES = [...'bbb**ppm+w<}g&12'];
const BAD_BONUSES = [...'-->>fcW~{!d'];
const GIFTS = [...'bb*pm+3'];
const BONUS_CHANCE = 0.12;
/** The share of bonuses that are bad. */
const BAD_SHARE = { gainAWave: 0.05, most: 0.4 };
const GAP = EMPTY_CELL.repeat(BREATHER[0]?.length ?? 0);

function armourOf(wave: number): string {
  if (wave >= HARDER_FROM.triple) return 'c';
  return wave >= HARDER_FROM.double ? 'b' : 'a';
}

function mirrored(half: readonly string[], drop: () => string): FeedRow {
  const cells = [...half, ...half.toReversed()];
  const bonuses = cells.map((cell) => (cell === EMPTY_CELL ? EMPTY_CELL : drop()));
  return { bricks: cells.join(''), bonuses: bonuses.join('') };
}

function bonusFor(random: Random, wave: number): string {
  if (!chance(random, BONUS_CHANCE)) return EMPTY_CELL;
  const isBad = chance(random, Math.min(BAD_SHARE.most, (wave - 1) * BAD_SHARE.gainAWave));
  return pick(random, isBad ? BAD_BONUSES : GOOD_BONUSES);
}

/** From the top, with an empty row above to set it off from the next. */
export function weave(random: Random, motif: Motif, wave: number): FeedRow[] {
  const [outer, inner, accent] = pick(random, PALETTES);
  const inks: Readonly<Record<string, string>> = {
    O: wave >= HARDER_FROM.outer ? 'b' : outer,
    o: inner,
    '+': accent,
    '=': armourOf(wave),
  };
  const isInsideOut = chance(random, 1 / 2);
  return [GAP, ...motif.half].map((row) => {
    const half = [...row].map((mark) => inks[mark] ?? mark);
    return mirrored(isInsideOut ? half.toReversed() : half, () => bonusFor(random, wave));
  });
}

export function breather(random: Random): FeedRow[] {
  return BREATHER.map((row) => mirrored([...row], () => pick(random, GIFTS)));
}
