import type { Block, Button } from '../../cartridge/dialog.ts';
import { button } from '../button.ts';
import type { Flow } from '../flow.ts';
import type { RawFile } from '../host.ts';

const LONGEST_PATH = 4096;

/** The part of a window that asks for files, in the host's way: a button for its picker, or a path to type. */
export class FilePrompt {
  private path = '';
  private readonly suggestions: readonly string[];

  constructor(
    private readonly flow: Flow,
    private readonly label: string,
    private readonly take: (fetch: () => Promise<readonly RawFile[]>) => Promise<void>,
  ) {
    const source = flow.host.files;
    this.suggestions = source.kind === 'path' ? source.suggest() : [];
  }

  get blocks(): Block[] {
    if (this.flow.host.files.kind === 'picker') return [];
    const set = (text: string): void => {
      this.path = text;
    };
    const field = { id: 'path', label: this.label, placeholder: '', maxLength: LONGEST_PATH };
    return [
      { kind: 'field', ...field, value: this.path, set, submit: () => this.open(this.path) },
      ...this.suggestions.map((path) => button(path, () => this.open(path), { id: `file ${path}` })),
    ];
  }

  get buttons(): Button[] {
    const label = this.flow.host.files.kind === 'picker' ? 'Choose files' : 'Open';
    return [
      button(label, () => this.open(this.path), { isPrimary: true }),
      button('Cancel', this.flow.close),
    ];
  }

  private open(path: string): void {
    const { flow } = this;
    const source = flow.host.files;
    if (source.kind === 'picker') flow.attempt(() => this.take(() => source.pick()));
    else if (path.trim() !== '') flow.attempt(() => this.take(() => source.read(path)));
  }
}
