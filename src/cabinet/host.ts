import type { Folder } from '../cartridge/cartridge.ts';

/** Bytes under keys such as `scores/bricks/1f3a.json`. Any call may fail. A write is atomic. */
export interface Storage {
  /** The keys directly inside a folder such as `scores/bricks`. */
  list(folder: string): Promise<string[]>;
  read(key: string): Promise<Uint8Array | undefined>;
  write(key: string, bytes: Uint8Array): Promise<void>;
  remove(key: string): Promise<void>;
}

/** A file as it came from the player. */
export interface RawFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** How a player hands over files: through the system's own window, or by typing a path. */
export type FileSource =
  | { readonly kind: 'picker'; pick(): Promise<readonly RawFile[]> }
  | {
      readonly kind: 'path';
      read(path: string): Promise<readonly RawFile[]>;
      /** A few likely paths, so that a pointer is enough. */
      suggest(): readonly string[];
      /** The paths of the level files in a folder; none where it is missing. */
      list(folder: string): readonly string[];
    };

/** Where a shared leaderboard may be. */
export interface Server {
  /** With a slash at its end. */
  readonly address: string;
  /** Whether it only served the page, and so may have no leaderboard. */
  readonly isPresumed: boolean;
}

/** What the cabinet needs from the terminal or the browser. */
export interface Host {
  readonly storage: Storage;
  readonly audio: 'speakers' | 'bell';
  readonly files: FileSource;
  /** Whether it can show the level editor. */
  readonly hasEditor?: boolean;
  /** Whether it can read gamepads. */
  readonly hasPads?: boolean;
  /** Without one, the player's setting holds. */
  readonly server?: Server | undefined;
  /** Where the program was started; a game uses its own files if it finds them there. */
  readonly folder?: Folder;
  /** The system's wish, which holds until the player chooses. */
  readonly prefersReducedMotion: boolean;
  /** Where code comes over a network. It settles once the first screen is on show, and the rest waits for that. */
  readonly firstScreen?: Promise<void>;
  /** Fetches what the host needs to show a game, so that no run starts unseen. */
  loadGame?(gameId: string): Promise<unknown>;
  /** Where it does not, keys latch. A terminal may find out only after the start. */
  reportsKeyReleases(): boolean;
  /** Whether the screen was touched more lately than a key or the mouse. */
  isTouched?(): boolean;
  /** What is printed on the key at this position, where the host knows the layout. */
  keyLabel?(code: string): string | undefined;
  /** Hands the player a file without replacing any, and says where it went: "Saved as run.replay". */
  saveFile(file: RawFile): Promise<string>;
  /** Where the arcade's page is, for links to it: `https://example.org/arcade/`. */
  readonly pageAddress: string;
  /** Puts text on the clipboard, and says how that went. */
  copy(text: string): Promise<string>;
  /** Adds a line to a text file, and says where. Without it, the cabinet keeps the lines and hands over all of them. */
  appendLine?(name: string, line: string): Promise<string>;
  /** The display has changed in a way that no frame clock would notice. */
  changed(): void;
  /** Absent where there is nothing to quit to; Quit and Exit then lead to the lobby. */
  quit?(): void;
}
