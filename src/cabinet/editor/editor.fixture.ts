// The editor in a cabinet on a host made of memory.
import { Arcade, MemoryStorage, textFile } from '../arcade.fixture.ts';
import type { Host, Storage } from '../host.ts';
import { parseDocument } from '../vault.ts';
import { DRAFT } from './drafts.ts';

export const CORRIDOR = 'name: Hall\n#######\n#S...E#\n#.....#\n#######\n';

export class Desk {
  private constructor(readonly arcade: Arcade) {}

  static async open(address: string, storage: Storage = new MemoryStorage(), host: Partial<Host> = {}) {
    const arcade = await Arcade.open(storage, { hasEditor: true, ...host });
    await arcade.cabinet.visit(address);
    return new Desk(arcade);
  }

  static async on(name: string, text: string, storage?: Storage) {
    const desk = await Desk.open('maze/edit', storage);
    await desk.drop(name, text);
    return desk;
  }

  get screen() {
    const { screen } = this.arcade.display;
    if (screen.kind !== 'edit') throw new Error(`The ${screen.kind} is on show`);
    return screen;
  }

  get editor() {
    return this.screen.editor;
  }

  /** Of the bottom layer. */
  get rows() {
    return this.editor.sheet.layers[0]?.map((row) => row.join(''));
  }

  async drop(name: string, text: string) {
    await this.arcade.cabinet.openFiles(async () => [textFile(name, text)]);
    await this.arcade.settle();
  }

  async paint(cell: string, x: number, y: number) {
    const { pen } = this.editor;
    if (!pen.palette.pick(cell)) throw new Error(`No brush paints ${cell}`);
    pen.stroke({ x, y }, { x, y });
    await this.arcade.settle();
  }
}

/** The bottom layer of every sheet of every stored draft, with `/` between rows. */
export function drawnIn(storage: MemoryStorage) {
  return [...storage.files]
    .filter(([key]) => key.startsWith('drafts/'))
    .map(([, bytes]) => parseDocument(DRAFT, bytes).sheets)
    .map((sheets) => sheets.map(({ layers }) => layers[0]?.join('/').replaceAll(' ', '')).join(' '));
}
