/** What Classic's layouts are made of. */
export const CLASSIC_KINDS = ['1', '2', '3', '4', '5', '6'] as const;
/** What a growing brick leaves around it. */
export const GROWN_KINDS = ['F', 'G', 'H', 'I', 'J', 'K'] as const;
/** One hit each. Their colour is paint, not strength. */
export const PAINT_KINDS = ['d', 'e', 'f', 'g', 'h', 'i', 'j', 'k'] as const;
const TRICK_KINDS = ['a', 'b', 'c', 'v', 'x', 'y', 'z', '*', '!', '#', '@', 'E'] as const;
/** What LBreakout's sets are made of. */
export const SET_KINDS = [...PAINT_KINDS, ...TRICK_KINDS, ...GROWN_KINDS] as const;

/** A brick's character in a layout. */
export type BrickKind = (typeof CLASSIC_KINDS | typeof SET_KINDS)[number];

export const BRICK_KINDS: readonly BrickKind[] = [...CLASSIC_KINDS, ...SET_KINDS];

interface BrickRow {
  readonly name: string;
  /** The hits that it takes, and what it scores when destroyed outright. */
  readonly strength: number;
  /** Whether plain hits harm it. A level is cleared when no such brick remains. */
  readonly isBreakable: boolean;
  /** The kinds that it looks like with one, two and three hits left. */
  readonly wear?: readonly BrickKind[];
  /** What it outlasts, of the blows that destroy other bricks outright. */
  readonly withstands?: readonly ('blast' | 'thru')[];
  /** Whether it takes its eight neighbours with it. */
  readonly explodes?: boolean;
  /** Whether it leaves new bricks in the empty cells around it. */
  readonly grows?: boolean;
  /** Whether it regains hits, up to the last of its `wear`. */
  readonly heals?: boolean;
  /** Whether a ball comes off it at a random angle. */
  readonly scatters?: boolean;
  /** The kinds that it shows in turn, until a hit fixes it as one of them. */
  readonly cycle?: readonly BrickKind[];
  /** It is unseen until a hit makes it this kind. */
  readonly hides?: BrickKind;
}

function plain(name: string, strength = 1): BrickRow {
  return { name, strength, isBreakable: true };
}

function unbreakable(name: string): BrickRow {
  return { name, strength: 5, isBreakable: false };
}

const GLAZED = { wear: ['1', '2', '3'] } as const;
const ARMOURED = { wear: ['a', 'b', 'c'] } as const;
const HEALING = { wear: ['x', 'y', 'z'], heals: true } as const;

export const BRICKS: Readonly<Record<BrickKind, BrickRow>> = {
  1: { ...plain('Green'), ...GLAZED },
  2: { ...plain('Yellow', 2), ...GLAZED },
  3: { ...plain('Red', 3), ...GLAZED },
  4: unbreakable('Steel'),
  5: { ...plain('Exploding'), explodes: true },
  6: { ...plain('Rainbow'), cycle: ['1', '2', '3'] },

  d: plain('Red paint'),
  e: plain('Orange paint'),
  f: plain('Green paint'),
  g: plain('Blue paint'),
  h: plain('Yellow paint'),
  i: plain('Magenta paint'),
  j: plain('White paint'),
  k: plain('Grey paint'),

  a: { ...plain('Thin armour'), ...ARMOURED },
  b: { ...plain('Armour', 2), ...ARMOURED },
  c: { ...plain('Thick armour', 3), ...ARMOURED },
  v: { ...plain('Invisible', 4), hides: 'c' },
  x: { ...plain('Thin healer'), ...HEALING },
  y: { ...plain('Healer', 2), ...HEALING },
  z: { ...plain('Thick healer', 3), ...HEALING },
  '*': { ...plain('Dynamite'), explodes: true },
  '!': { ...plain('Seed'), grows: true },

  '#': { ...unbreakable('Wall'), withstands: ['blast'] },
  '@': { ...unbreakable('Wild wall'), withstands: ['blast'], scatters: true },
  E: { ...unbreakable('Bedrock'), withstands: ['blast', 'thru'] },

  F: plain('Red sprout'),
  G: plain('Orange sprout'),
  H: plain('Green sprout'),
  I: plain('Blue sprout'),
  J: plain('Yellow sprout'),
  K: plain('Magenta sprout'),
};

export function isBrickKind(character: string): character is BrickKind {
  return Object.hasOwn(BRICKS, character);
}
