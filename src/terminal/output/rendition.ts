// A cell as we drew it, turned into a cell that this terminal can show.

import type { Capabilities, ColourDepth } from '../../draw/cells/capabilities.ts';
import { isLit, isVisible } from '../../draw/cells/light.ts';
import { type Colour, channels } from '../../draw/colour.ts';
import { toAscii } from './ascii.ts';
import { ANSI, nearestOf16, nearestOf256 } from './palettes.ts';

/** A character with the SGR parameters of its colours. An empty ink means that any will do. */
export interface Glyph {
  readonly char: string;
  readonly ink: string;
  readonly paper: string;
  /** The same picture from the other half block, with the colours swapped. */
  readonly flipped?: Glyph;
}

export type Rendition = (char: string, ink: Colour, paper: Colour) => Glyph;

const OTHER_HALF: Readonly<Record<string, string>> = { '▀': '▄', '▄': '▀', '▌': '▐', '▐': '▌' };

const NEARLY_FULL = new Set('▉▊▋▇▆');

const SGR = { ink: 30, paper: 40, extended: 8, bright: 60, reversed: '7', upright: '27' };

/** Text that stands out from its paper by this much was meant to be read. */
const LEGIBLE_CONTRAST = 60;
const MAX_REMEMBERED_COLOURS = 4096;

function isLegible(ink: Colour, paper: Colour): boolean {
  if (!isVisible(ink) && !isVisible(paper)) return false;
  const behind = channels(paper);
  return channels(ink).some((channel, index) => Math.abs(channel - (behind[index] ?? 0)) >= LEGIBLE_CONTRAST);
}

function sixteenColourCode(layer: number, ansi: number): string {
  return String(layer + (ansi % ANSI.bright) + (ansi >= ANSI.bright ? SGR.bright : 0));
}

/** The SGR parameters that set one layer, ink or paper, to a colour. */
type ColourCode = (layer: number, colour: Colour) => string;

const COLOUR_CODES: Readonly<Record<Exclude<ColourDepth, 'none'>, ColourCode>> = {
  true: (layer, colour) => `${layer + SGR.extended};2;${channels(colour).join(';')}`,
  256: (layer, colour) => `${layer + SGR.extended};5;${nearestOf256(colour)}`,
  16: (layer, colour) => sixteenColourCode(layer, nearestOf16(colour)),
};

/** A screen has few colours, each in many cells. Fades make new ones without end, hence the limit. */
function remembering(codeOf: (colour: Colour) => string): (colour: Colour) => string {
  const codes = new Map<Colour, string>();
  return (colour) => {
    const known = codes.get(colour);
    if (known !== undefined) return known;
    if (codes.size >= MAX_REMEMBERED_COLOURS) codes.clear();
    const code = codeOf(colour);
    codes.set(colour, code);
    return code;
  };
}

function inColour(codeOf: ColourCode): Rendition {
  const inkCode = remembering((colour) => codeOf(SGR.ink, colour));
  const paperCode = remembering((colour) => codeOf(SGR.paper, colour));
  const glyphOf: Rendition = (char, ink, paper) => ({ char, ink: inkCode(ink), paper: paperCode(paper) });
  return (char, ink, paper) => {
    const blank = { char: ' ', ink: '', paper: paperCode(paper) };
    if (char === ' ') return blank;
    const otherHalf = OTHER_HALF[char];
    if (inkCode(ink) !== inkCode(paper)) {
      const flipped = otherHalf ? glyphOf(otherHalf, paper, ink) : undefined;
      return { char, ink: inkCode(ink), paper: blank.paper, flipped };
    }
    // A small palette has made one colour of two. Only text is worth rescuing.
    if (otherHalf || !isLegible(ink, paper)) return blank;
    return { ...blank, char, ink: sixteenColourCode(SGR.ink, isLit(paper) ? ANSI.black : ANSI.white) };
  };
}

/** Lit paper becomes reverse video, which keeps bricks, paddles and the focus solid. */
const withoutColour: Rendition = (char, ink, paper) => {
  const isBlock = char === '█' || char in OTHER_HALF;
  const isShown = isBlock ? isLit(ink) !== isLit(paper) : isLegible(ink, paper);
  return { char: isShown ? char : ' ', ink: '', paper: isLit(paper) ? SGR.reversed : SGR.upright };
};

function inAscii(render: Rendition): Rendition {
  return (char, ink, paper) => {
    if (NEARLY_FULL.has(char)) return render(' ', ink, ink);
    const otherHalf = OTHER_HALF[char];
    if (otherHalf === undefined) return render(toAscii(char), ink, paper);
    // Only an actor's edge is worth a character: anywhere else it would be litter.
    if (isLit(ink) === isLit(paper)) return render(' ', ink, isLit(ink) ? ink : paper);
    return isLit(ink) ? render(toAscii(char), ink, paper) : render(toAscii(otherHalf), paper, ink);
  };
}

export function renditionFor({ colours, isUnicode }: Capabilities): Rendition {
  const render = colours === 'none' ? withoutColour : inColour(COLOUR_CODES[colours]);
  return isUnicode ? render : inAscii(render);
}
