// The look of each planet. Ground is dark and flat, so that actors stand out and a scroll sends little.
import type { Steps } from '../../../../draw/cells/animation.ts';
import { frames, type Paints, type Sprite } from '../../../../draw/cells/dots.ts';
import type { Colour } from '../../../../draw/colour.ts';
import type { PlanetId } from '../../rules/planets.ts';

interface Mark {
  readonly char: string;
  readonly ink: Colour;
}

/** A colour with a character on it, which still tells it apart where there is no colour. */
interface Texture extends Mark {
  readonly paper: Colour;
}

export interface Landscape {
  readonly soil: Colour;
  /** Broad patches on the soil, which mean nothing. */
  readonly patch: Colour;
  /** Scattered, so that walking over bare soil looks like walking. */
  readonly tuft: Mark;
  /** What grows on the patches. */
  readonly growth: Mark;
  readonly rock: Texture;
  /** The side of a ridge that faces the player. */
  readonly cliff: Colour;
  readonly pool: Texture;
  readonly shore: Colour;
  readonly hazard: Texture;
  /** In columns, from one of the hazard's characters to the next. */
  readonly hazardSpacing: number;
  /** What a rock that stands alone may be. */
  readonly props: Steps<Sprite>;
  readonly propPaints: Paints;
  /** Whether they are all drawn as blocks of rock instead. */
  readonly hasPlainProps?: boolean;
}

export const LANDSCAPES: Readonly<Record<PlanetId, Landscape>> = {
  mire: {
    soil: 0x2b2247,
    patch: 0x1d3a44,
    tuft: { char: '·', ink: 0x7c6aa8 },
    growth: { char: '♣', ink: 0x2e6260 },
    rock: { paper: 0x564a80, ink: 0x8a7cbd, char: '░' },
    cliff: 0x3c3264,
    pool: { paper: 0x124c78, ink: 0x4a9cc0, char: '~' },
    shore: 0x3f8fae,
    hazard: { paper: 0x425214, ink: 0x8aa83a, char: '°' },
    hazardSpacing: 4,
    props: frames(`
      .mmm. ..c.. .....
      mMmmm .cC.c .sSs.
      mmmMm cbCbC sSsss
      ..s.. bbcbc sssse
      .ese. .eee. .eee.`),
    propPaints: {
      M: 0x8ae0c4,
      m: 0x2f9078,
      C: 0x7ad0f0,
      c: 0x3a8cc8,
      b: 0x2a5498,
      S: 0x9a90c0,
      s: 0x6e6496,
      e: 0x453c6a,
    },
  },
  glacier: {
    soil: 0x22345a,
    patch: 0x2e4462,
    tuft: { char: '·', ink: 0xb0c8e8 },
    growth: { char: '▂', ink: 0x54708b },
    rock: { paper: 0x54688b, ink: 0xe0f0ff, char: '░' },
    cliff: 0x3a4c7c,
    pool: { paper: 0x0a1c6c, ink: 0x3a64c0, char: '~' },
    shore: 0x86aed0,
    hazard: { paper: 0x1c5470, ink: 0x4c94b0, char: '/' },
    hazardSpacing: 4,
    props: frames(`
      ..S.. ...C. .....
      .Smm. .C.Cc .SSS.
      .mSm. .CcCc SSsSs
      SmmmS cCbcb sssse
      ..e.. .eee. .eee.`),
    propPaints: { m: 0x2a7c80, C: 0x9cd4ec, c: 0x5494c4, b: 0x36609c, S: 0xb8cce4, s: 0x687ca4, e: 0x40507c },
  },
  caldera: {
    soil: 0x2e1c24,
    patch: 0x44242a,
    tuft: { char: '·', ink: 0xc06030 },
    growth: { char: '╱', ink: 0x62342e },
    rock: { paper: 0x665052, ink: 0xa48480, char: '░' },
    cliff: 0x48343a,
    pool: { paper: 0xc0401c, ink: 0xffd060, char: '≈' },
    shore: 0x84241c,
    hazard: { paper: 0x681c14, ink: 0xe07830, char: '^' },
    hazardSpacing: 1,
    props: frames(`
      ..S.. S...S .....
      ..Ss. .s.s. .SSs.
      .SsOs ..ss. Ssoss
      Ssoss ..s.. sssOe
      .eee. .ese. .eee.`),
    propPaints: { O: 0xe88030, o: 0xa8401c, S: 0x9c8078, s: 0x705858, e: 0x4a3438 },
  },
  hollow: {
    soil: 0x1c2c48,
    patch: 0x2a2858,
    tuft: { char: '˙', ink: 0x58b8c0 },
    growth: { char: '▴', ink: 0x524c8b },
    rock: { paper: 0x2c6c7c, ink: 0x6cc4cc, char: '░' },
    cliff: 0x204864,
    pool: { paper: 0x04030c, ink: 0xc8c8f0, char: '·' },
    shore: 0x5a54a8,
    hazard: { paper: 0x52146a, ink: 0xb858d8, char: '×' },
    hazardSpacing: 2,
    props: frames(`
      ..C.. .M... ...C.
      .CCc. .Mm.M C.CCc
      .Ccc. .MmMm CcCcb
      cCcbc mMbmb cbccb
      .eee. .eee. .eee.`),
    propPaints: { C: 0x78dcd8, c: 0x34949c, M: 0x9890e0, m: 0x6058b0, b: 0x2c5078, e: 0x303c68 },
  },
};
