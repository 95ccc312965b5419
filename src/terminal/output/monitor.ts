import type { Capabilities } from '../../draw/cells/capabilities.ts';
import type { CellBuffer } from '../../draw/cells/surface.ts';
import { CellDiff } from './diff.ts';
import type { Link } from './link.ts';
import { setTitle } from './modes.ts';
import { Thrift } from './thrift.ts';

export interface Shot {
  readonly cells: CellBuffer;
  readonly title: string;
}

/** The terminal's screen, at the far end of a link: it is sent as many frames, and as rich, as will fit. */
export class Monitor {
  /** What frames are now drawn for. On a slow link, less than the terminal can show. */
  capabilities: Capabilities;
  private readonly thrift: Thrift;
  private diff: CellDiff;
  private title: string | undefined;

  constructor(
    private readonly link: Link,
    private readonly best: Capabilities,
    private readonly keepsColours = false,
  ) {
    this.capabilities = best;
    this.thrift = new Thrift(link.gauge);
    this.diff = new CellDiff(best);
  }

  get isSparing(): boolean {
    return this.thrift.isSparing;
  }

  /** The terminal may now show anything. */
  forget(): void {
    this.title = undefined;
    this.diff.forget();
  }

  /** Returns false, having drawn nothing, where the link has no room. */
  show(draw: () => Shot): boolean {
    if (!this.link.hasRoom) {
      this.thrift.noteFrame(undefined);
      return false;
    }
    this.fitColours();
    const { cells, title } = draw();
    const heading = title === this.title ? '' : setTitle(title, this.capabilities.isUnicode);
    const output = heading + this.diff.encode(cells);
    this.title = title;
    this.link.send(output);
    this.thrift.noteFrame(Buffer.byteLength(output));
    return true;
  }

  private fitColours(): void {
    const colours = this.thrift.limit(this.best.colours);
    if (this.keepsColours || colours === this.capabilities.colours) return;
    this.capabilities = { ...this.best, colours };
    this.diff = new CellDiff(this.capabilities);
  }
}
