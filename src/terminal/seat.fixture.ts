// The real cabinet and screens on a terminal made of memory, worked by the bytes that a keyboard sends.
import { vi } from 'vitest';
import { Arcade } from '../cabinet/arcade.fixture.ts';
import type { Display } from '../cabinet/screen.ts';
import type { CellArt } from '../cartridge/art.ts';
import { CellBuffer } from '../draw/cells/surface.ts';
import { art } from '../games/bricks/cells/art.ts';
import { InputParser } from './input/parser.ts';
import { Presenter } from './presenter.ts';
import { Gallery } from './ui/gallery.ts';

export const [UP, DOWN, RIGHT, LEFT] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b[D'];
export const ESC = '\x1b[27u';

interface Options {
  readonly size?: { width: number; height: number };
  readonly layout?: CellArt['layout'];
  /** Stands in for games that the catalogue does not have. */
  readonly alter?: (display: Display) => Display;
}

export async function takeSeat(
  address: string,
  { size = { width: 80, height: 24 }, layout, alter }: Options = {},
) {
  const { cabinet } = await Arcade.open(undefined, { audio: 'bell', reportsKeyReleases: () => false });
  const loadArt = async () => ({ ...art, layout: layout ?? art.layout });
  const gallery = new Gallery([{ id: 'bricks', cells: loadArt }], vi.fn());
  await Promise.all([cabinet.visit(address), gallery.load('bricks')]);
  const original = cabinet.display.bind(cabinet);
  if (alter) cabinet.display = () => alter(original());

  let nowMs = 0;
  let cells = new CellBuffer(0, 0);
  const link = { hasRoom: true };
  const presenter = new Presenter(cabinet, gallery, {
    capabilities: { colours: 'true', isUnicode: true },
    isSparing: false,
    size,
    show(draw) {
      if (link.hasRoom) cells = draw(size).cells;
    },
  });
  const parser = new InputParser((input) => {
    if (input.kind !== 'receipt' && input.kind !== 'keyboard-flags') presenter.handle(input);
  });

  const seat = {
    cabinet,
    link,
    /** Runs some frames, and returns the last. */
    look(frames = 1) {
      for (let frame = 0; frame < frames; frame++) {
        nowMs += 1000 / 60 + 1e-6;
        presenter.frame(nowMs);
      }
      return cells;
    },
    text: () => seat.look().lines().join('\n'),
    /** The words after the focus mark. */
    focus: () =>
      /► +(.+?)(?: {2}| ?[│┃]|$)/m.exec(
        seat
          .look()
          .lines()
          .slice(address === '' ? 6 : 0)
          .join('\n'),
      )?.[1],
    send: (...keys: string[]) => parser.feed(Buffer.from(keys.join(''))),
    /** `button` is as SGR reports it: 0 is the left, 32 a drag, 35 a move, 65 the wheel. */
    mouse: (button: number, x: number, y: number, final = 'M') =>
      seat.send(`\x1b[<${button};${x + 1};${y + 1}${final}`),
    find(text: string): [x: number, y: number] {
      const lines = seat.look().lines();
      const y = lines.findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`No "${text}" in\n${lines.join('\n')}`);
      return [lines[y].indexOf(text), y];
    },
    click(text: string) {
      const place = seat.find(text);
      seat.mouse(0, ...place);
      seat.mouse(0, ...place, 'm');
    },
  };
  return seat;
}

export function withGames(count: number) {
  const games = [
    ['Brick Breaker', 0xff6b6b],
    ['Last Stand', 0x4cd7f6],
    ['Lolo', 0xb494ff],
    ['Outpost', 0x5be39b],
    ['School is a Maze', 0xffc247],
  ] as const;
  return (display: Display): Display => {
    if (display.screen.kind !== 'lobby') return display;
    const [card] = display.screen.cards;
    const cards = games.slice(0, count).map(([name, accent], index) => ({
      ...card,
      listing: { ...card.listing, name, accent },
      best: `${index + 1}12`,
      open: { ...card.open, id: name },
      resume:
        index % 2
          ? undefined
          : { ...card.open, id: `continue ${name}`, label: 'Continue', detail: 'Level 2' },
    }));
    return { ...display, screen: { ...display.screen, cards } };
  };
}

export function withEffects(count: number, press = vi.fn()) {
  return (display: Display): Display => {
    if (display.screen.kind !== 'play') return display;
    const effects = ['Laser', 'Expand', 'Fast', 'Thru', 'Grab'].slice(0, count).map((name, index) => ({
      id: name,
      name,
      shortName: name,
      symbol: name[0],
      colour: 0x5be39b,
      secondsLeft: 2 + 3 * index,
      share: (2 + 3 * index) / 15,
      isEnding: index === 0,
    }));
    const buttons = [{ kind: 'button', id: 'zap', label: 'Zap', detail: 'x2', press }] as const;
    return { ...display, screen: { ...display.screen, effects, buttons, best: '612' } };
  };
}
