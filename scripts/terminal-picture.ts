// Renders terminal screens to a PNG. As a command, it reads one screen with its colours from standard input:
//   tmux capture-pane -e -N -p | tsx scripts/terminal-picture.ts screen.png [columns]
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { CellBuffer } from '../src/draw/cells/surface.ts';
import { css, mix } from '../src/draw/colour.ts';
import { launchBrowser } from '../test/support/browser.ts';
import { TerminalScreen } from '../test/support/terminal-screen.ts';

const CELL_WIDTH_PX = 10;
const CELL_HEIGHT_PX = 20;
const BASELINE_PX = 15;
const FONT = "16.5px 'DejaVu Sans Mono', Menlo, Consolas, monospace";
const DEFAULT_COLUMNS = 80;

type Rectangle = readonly [left: number, top: number, width: number, height: number];

const EIGHTHS = [1, 2, 3, 4, 5, 6, 7, 8];
const QUARTERS: readonly Rectangle[] = [
  [0, 0, 5, 10],
  [5, 0, 5, 10],
  [0, 10, 5, 10],
  [5, 10, 5, 10],
];
/** Indexed by a bit for each of the quarters. */
const QUADRANT_CHARS = ' ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█';
/** Indexed by a bit for each arm: left, right, up, down. */
const LIGHT_CHARS = ' ╴╶─╵┘└┴╷┐┌┬│┤├┼';
const HEAVY_CHARS = ' ╸╺━╹┛┗┻╻┓┏┳┃┫┣╋';
const ROUND_CHARS = '     ╯╰  ╮╭';
const SHADES: Readonly<Record<string, number>> = { '░': 0.25, '▒': 0.5, '▓': 0.75 };

function arms(thickness: number): Rectangle[] {
  const left = (CELL_WIDTH_PX - thickness) >> 1;
  const top = (CELL_HEIGHT_PX - thickness) >> 1;
  return [
    [0, top, left + thickness, thickness],
    [left, top, CELL_WIDTH_PX - left, thickness],
    [left, 0, thickness, top + thickness],
    [left, top, thickness, CELL_HEIGHT_PX - top],
  ];
}

function byBits(chars: string, parts: readonly Rectangle[]): [string, Rectangle[]][] {
  const shapes = [...chars].map((char, bits): [string, Rectangle[]] => [
    char,
    parts.filter((_, part) => bits & (1 << part)),
  ]);
  return shapes.filter(([char]) => char !== ' ');
}

/** Terminals draw these themselves, edge to edge; a font would leave seams between them. */
const SHAPES = new Map<string, readonly Rectangle[]>([
  ...EIGHTHS.flatMap((eighths): [string, Rectangle[]][] => {
    const width = Math.round((CELL_WIDTH_PX * eighths) / 8);
    const height = Math.round((CELL_HEIGHT_PX * eighths) / 8);
    return [
      ['▏▎▍▌▋▊▉█'.charAt(eighths - 1), [[0, 0, width, CELL_HEIGHT_PX]]],
      ['▁▂▃▄▅▆▇█'.charAt(eighths - 1), [[0, CELL_HEIGHT_PX - height, CELL_WIDTH_PX, height]]],
    ];
  }),
  ['▔', [[0, 0, CELL_WIDTH_PX, 3]]],
  ['▕', [[9, 0, 1, CELL_HEIGHT_PX]]],
  ...byBits(QUADRANT_CHARS, QUARTERS),
  ...byBits(LIGHT_CHARS, arms(1)),
  ...byBits(ROUND_CHARS, arms(1)),
  ...byBits(HEAVY_CHARS, arms(3)),
]);

function toSvg({ width, height, chars, inks, papers }: CellBuffer): string {
  const grounds: string[] = [];
  const marks: string[] = [];
  chars.forEach((char, index) => {
    const x = (index % width) * CELL_WIDTH_PX;
    const y = Math.floor(index / width) * CELL_HEIGHT_PX;
    const ink = inks[index] ?? 0;
    const paint = ([left, top, across, down]: Rectangle, colour: number): string =>
      `<rect x="${x + left}" y="${y + top}" width="${across}" height="${down}" fill="${css(colour)}"/>`;
    grounds.push(
      paint([0, 0, CELL_WIDTH_PX, CELL_HEIGHT_PX], mix(papers[index] ?? 0, ink, SHADES[char] ?? 0)),
    );
    const shape = SHAPES.get(char);
    if (shape) {
      marks.push(...shape.map((part) => paint(part, ink)));
    } else if (char.trim() !== '' && !(char in SHADES)) {
      const escaped = [...char].map((part) => `&#${part.codePointAt(0)};`).join('');
      marks.push(`<text x="${x}" y="${y + BASELINE_PX}" fill="${css(ink)}">${escaped}</text>`);
    }
  });
  const size = `width="${width * CELL_WIDTH_PX}" height="${height * CELL_HEIGHT_PX}"`;
  return `<svg ${size} shape-rendering="crispEdges">${grounds.join('')}${marks.join('')}</svg>`;
}

/** Several screens make a sheet, so many `across`. A running program's screen is `session.snapshot()`. */
export async function saveTerminalPicture(
  path: string,
  screens: readonly CellBuffer[],
  across = 2,
): Promise<void> {
  const grid = `display: inline-grid; grid-template-columns: repeat(${Math.min(across, screens.length)}, auto)`;
  const style = `${grid}; gap: 12px; background: #000; font: ${FONT}`;
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    await page.setContent(`<main style="${style}">${screens.map(toSvg).join('')}</main>`);
    await page.locator('main').screenshot({ path });
  } finally {
    await browser.close();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [path, columns = DEFAULT_COLUMNS] = process.argv.slice(2);
  if (path === undefined) throw new Error('Name the PNG file to write');
  const lines = (await text(process.stdin)).replace(/\n$/, '').split('\n');
  const screen = new TerminalScreen(Number(columns), lines.length);
  await screen.show(lines.join('\r\n'));
  await saveTerminalPicture(path, [screen.snapshot()]);
}
