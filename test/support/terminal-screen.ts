// An emulated terminal's screen: what a program's output looks like to a player.
import xterm, { type IBufferCell } from '@xterm/headless';
import { CellBuffer } from '../../src/draw/cells/surface.ts';
import type { Colour } from '../../src/draw/colour.ts';

const DEFAULT_INK = 0xd0d0d0;
const DEFAULT_PAPER = 0x000000;
/** The 16 named colours, as xterm has them. */
const NAMED_COLOURS = [
  0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000,
  0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
const FIRST_GREY = 232;

export interface Cell {
  /** The empty string in the cell after a wide character. */
  readonly char: string;
  /** As seen: inverse video is already applied. */
  readonly ink: Colour;
  readonly paper: Colour;
  /** The richest way in which either colour was asked for. */
  readonly depth: 'default' | '16' | '256' | 'rgb';
}

export class TerminalScreen {
  protected readonly emulator: InstanceType<typeof xterm.Terminal>;
  private readonly privateModes = new Map<number, boolean>();

  constructor(columns: number, rows: number) {
    this.emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    for (const final of ['h', 'l']) {
      this.emulator.parser.registerCsiHandler({ prefix: '?', final }, (modes) => {
        for (const mode of modes.flat()) this.privateModes.set(mode, final === 'h');
        return false;
      });
    }
  }

  /** Resolves once this output, and all before it, is on the screen. */
  show(output: string): Promise<void> {
    return new Promise((resolve) => this.emulator.write(output, resolve));
  }

  lines(): string[] {
    const { active } = this.emulator.buffer;
    return Array.from(
      { length: this.emulator.rows },
      (_, row) => active.getLine(active.baseY + row)?.translateToString() ?? '',
    );
  }

  text(): string {
    return this.lines().join('\n');
  }

  /** The cell where the text first starts. */
  find(text: string): { x: number; y: number } | undefined {
    const y = this.lines().findIndex((line) => line.includes(text));
    if (y < 0) return undefined;
    const chars = Array.from({ length: this.emulator.cols }, (_, x) => this.cell(x, y).char);
    return { x: chars.findIndex((char, x) => char !== '' && chars.slice(x).join('').startsWith(text)), y };
  }

  cell(x: number, y: number): Cell {
    const { active } = this.emulator.buffer;
    const cell = active.getLine(active.baseY + y)?.getCell(x);
    if (!cell) throw new RangeError(`There is no cell at column ${x}, row ${y}`);
    const ink = cell.isFgDefault() ? DEFAULT_INK : toColour(cell.getFgColor(), cell.isFgRGB());
    const paper = cell.isBgDefault() ? DEFAULT_PAPER : toColour(cell.getBgColor(), cell.isBgRGB());
    return {
      char: cell.getWidth() === 0 ? '' : cell.getChars() || ' ',
      ink: cell.isInverse() ? paper : ink,
      paper: cell.isInverse() ? ink : paper,
      depth: depthOf(cell),
    };
  }

  /** A copy of the whole screen. */
  snapshot(): CellBuffer {
    const buffer = new CellBuffer(this.emulator.cols, this.emulator.rows);
    for (let index = 0; index < buffer.chars.length; index++) {
      const { char, ink, paper } = this.cell(index % buffer.width, Math.floor(index / buffer.width));
      buffer.chars[index] = char;
      buffer.inks[index] = ink;
      buffer.papers[index] = paper;
    }
    return buffer;
  }

  /** What a program must put back before it hands the terminal to the shell. */
  modes() {
    const { modes, buffer } = this.emulator;
    return {
      alternateScreen: buffer.active.type === 'alternate',
      cursorHidden: this.privateModes.get(25) === false,
      mouse: modes.mouseTrackingMode !== 'none',
      bracketedPaste: modes.bracketedPasteMode,
      focusReports: modes.sendFocusMode,
      wrapOff: !modes.wraparoundMode,
    };
  }
}

function depthOf(cell: IBufferCell): Cell['depth'] {
  if (cell.isFgRGB() || cell.isBgRGB()) return 'rgb';
  if (cell.isFgDefault() && cell.isBgDefault()) return 'default';
  return Math.max(cell.getFgColor(), cell.getBgColor()) < NAMED_COLOURS.length ? '16' : '256';
}

/** After the named colours, the palette holds a 6x6x6 cube and then a ramp of greys. */
function toColour(value: number, isRgb: boolean): Colour {
  if (isRgb) return value;
  if (value >= FIRST_GREY) return (8 + 10 * (value - FIRST_GREY)) * 0x010101;
  const level = (place: number): number => {
    const step = Math.floor((value - NAMED_COLOURS.length) / place) % 6;
    return step === 0 ? 0 : 55 + 40 * step;
  };
  return NAMED_COLOURS[value] ?? (level(36) << 16) | (level(6) << 8) | level(1);
}
