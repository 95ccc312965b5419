import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TerminalScreen } from '../../../test/support/terminal-screen.ts';
import type { Capabilities } from '../../draw/cells/capabilities.ts';
import { CellBuffer, type CellSurface } from '../../draw/cells/surface.ts';
import { AMBER, CORAL, INK, LINE, PANEL, TEXT, WHITE } from '../../draw/palette.ts';
import { CellDiff } from './diff.ts';
import { SET_MODES } from './modes.ts';

const WIDTH = 12;
const HEIGHT = 4;
const FULL: Capabilities = { colours: 'true', isUnicode: true };

function frame(draw: (surface: CellSurface) => unknown = () => undefined) {
  const cells = new CellBuffer(WIDTH, HEIGHT);
  draw(cells.surface());
  return cells;
}

/** What the eye sees: either half block can make the same picture, and a blank has no ink. */
function appearance({ chars, inks, papers }: CellBuffer) {
  return chars.map((char, index) => {
    const [ink, paper] = [inks[index], papers[index]];
    if (char === '') return 'covered';
    if (char === ' ' || ink === paper) return `blank ${paper}`;
    return char === '▄' ? `▀ ${paper} ${ink}` : `${char} ${ink} ${paper}`;
  });
}

async function shown(capabilities: Capabilities, frames: CellBuffer[]) {
  const diff = new CellDiff(capabilities);
  const screen = new TerminalScreen(WIDTH, HEIGHT);
  await screen.show(SET_MODES + frames.map((cells) => diff.encode(cells)).join(''));
  return screen;
}

const stroke = fc.record({
  x: fc.nat(WIDTH - 1),
  y: fc.nat(HEIGHT - 1),
  text: fc.constantFrom('a', 'b c', ' ', '▀', '▄▄', '猫', 'e\u0301', '●'),
  ink: fc.constantFrom(TEXT, AMBER, CORAL),
  paper: fc.constantFrom(INK, LINE, WHITE),
});
/** Each frame has one stroke more than the last. */
const films = fc.array(stroke, { minLength: 1, maxLength: 25, size: 'max' }).map((strokes) =>
  strokes.map((_, count) =>
    frame((surface) => {
      for (const { x, y, text, ink, paper } of strokes.slice(0, count + 1))
        surface.text(x, y, text, ink, paper);
    }),
  ),
);

it('leaves a real emulator showing the last frame', async () => {
  await fc.assert(
    fc.asyncProperty(films, async (film) => {
      const screen = await shown(FULL, film);
      expect(appearance(screen.snapshot())).toEqual(appearance(film.at(-1) ?? frame()));
    }),
    { seed: 1, numRuns: 150 },
  );
});

it.each<Capabilities>([
  { colours: '256', isUnicode: true },
  { colours: '16', isUnicode: false },
  { colours: 'none', isUnicode: true },
])('shows the same by changes as when sent whole, with %j', async (capabilities) => {
  await fc.assert(
    fc.asyncProperty(films, async (film) => {
      const [byChanges, whole] = await Promise.all([
        shown(capabilities, film),
        shown(capabilities, film.slice(-1)),
      ]);
      expect(appearance(byChanges.snapshot())).toEqual(appearance(whole.snapshot()));
    }),
    { seed: 2, numRuns: 50 },
  );
});

describe('bytes', () => {
  function lastOf(...frames: CellBuffer[]) {
    const diff = new CellDiff(FULL);
    return frames.map((cells) => diff.encode(cells)).at(-1);
  }
  const saying = (text: string) => frame((surface) => surface.text(2, 1, text));

  it('are none for a frame that is the same', () => {
    expect(lastOf(saying('猫 ok'), saying('猫 ok'))).toBe('');
  });

  it('are none for a new ink on a blank', () => {
    const inked = frame((surface) => surface.put(0, 0, ' ', CORAL));
    expect(lastOf(frame(), inked)).toBe('');
  });

  it('reuse the cursor and the colours of the frame before', () => {
    expect(lastOf(frame(), saying('1'), saying('2'))).toBe('\b2');
  });

  it('write over a short gap rather than jump it', () => {
    expect(lastOf(frame(), saying('1'), saying('2 3'))).toBe('\b2 3');
  });

  it('flip a half block rather than swap the colours', () => {
    const halves = frame((surface) => {
      surface.put(0, 0, '▀', CORAL, AMBER);
      surface.put(1, 0, '▀', AMBER, CORAL);
    });
    expect(lastOf(frame(), halves)).toMatch(/m▀▄$/);
  });

  it('name each colour once, however its cells lie', () => {
    const stripes = frame((surface) => {
      for (let y = 0; y < HEIGHT; y++) {
        surface.put(1, y, 'a', CORAL);
        surface.put(9, y, 'b', AMBER);
      }
    });
    expect(lastOf(frame(), stripes).match(/m/g)).toHaveLength(2);
    expect(lastOf(frame(), stripes)).toContain('a\v\ba\v\ba');
  });

  it('are the whole screen again once it is forgotten', () => {
    const diff = new CellDiff(FULL);
    const first = diff.encode(saying('hello'));
    diff.forget();
    expect(diff.encode(saying('hello'))).toBe(first);
  });
});

describe('on a lesser terminal', () => {
  const scene = () =>
    frame((surface) => {
      surface.text(0, 0, 'Zoë 猫 ► ━━', TEXT, PANEL);
      surface.text(0, 1, 'Play', INK, CORAL);
      surface.dot(1, 5, WHITE);
      surface.dot(5, 5, LINE);
    });

  it.each([
    ['256', '256'],
    ['16', '16'],
    ['none', 'default'],
  ] as const)('keeps text and a filled button with %s colours', async (colours, depth) => {
    const screen = await shown({ colours, isUnicode: true }, [scene()]);
    expect(screen.text()).toContain('Zoë');
    expect(screen.cell(0, 1)).toMatchObject({ char: 'P', depth });
    expect(screen.cell(0, 1).paper).not.toBe(screen.cell(0, 0).paper);
    expect(screen.cell(0, 1).paper).not.toBe(screen.cell(0, 1).ink);
  });

  it('keeps actors and drops the ground in plain ASCII without colour', async () => {
    const screen = await shown({ colours: 'none', isUnicode: false }, [scene()]);
    expect(screen.lines().map((line) => line.trimEnd())).toEqual(['Zoe ?  > ==', 'Play', ' m', '']);
  });

  it('keeps text apart from its paper where sixteen colours would merge them', async () => {
    const pale = frame((surface) => surface.text(0, 0, 'x', 0x901010, 0xd04040));
    const { char, ink, paper } = (await shown({ colours: '16', isUnicode: true }, [pale])).cell(0, 0);
    expect(char).toBe('x');
    expect(ink).not.toBe(paper);
  });
});
