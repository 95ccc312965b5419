import type { BotName, GameBots } from '../engine/bot.ts';
import type { Game, GameTypes, Setup } from '../engine/game.ts';
import type { Point } from '../engine/geometry.ts';
import type { CanvasArt, CellArt } from './art.ts';
import type { Blueprint } from './blueprint.ts';
import type { Action, Controls, Device } from './controls.ts';
import type { Course } from './course.ts';
import type { Legend } from './dialog.ts';
import type { EffectLook, Hud } from './hud.ts';
import type { Picture } from './picture.ts';
import type { TouchScheme } from './touch.ts';

export interface CartridgeTypes extends GameTypes {
  /** What the controller keeps for the view, such as a cursor. It is no part of the rules. */
  scene: unknown;
}

/** Turns a player's actions into the game's inputs, for one run. */
export interface Controller<T extends CartridgeTypes = CartridgeTypes> {
  readonly scene: T['scene'];
  /**
   * One input a player, or nothing where no step is to be taken. It is polled every tick,
   * and in a turn-based game also at each key and click, so that quick moves keep their order.
   */
  poll(state: T['state'], controls: Controls): readonly T['input'][] | undefined;
  /** Told what each step brought. */
  notice?(state: T['state'], events: readonly T['event'][]): void;
  hud(state: T['state']): Hud;
}

/** What a controller may ask of the cabinet. */
export interface Attendant<T extends GameTypes = GameTypes> {
  /** Of the run's mode. */
  readonly options: Setup['options'];
  /** Prompts and lessons speak of it. */
  readonly device: Device;
  readonly canUndo: boolean;
  /** Takes back the last step, which makes the run unranked. The state is another object afterwards. */
  undo(): void;
  /** What the expert bot would do now in this seat, once it has loaded. */
  advice(player: number): T['input'] | undefined;
  /** The first key bound to an action, as `Action.keys` names it. */
  keyOf(action: string): string | undefined;
  /** What is printed on that key or on the pad's button. By touch, or with neither, the action's name. */
  keyLabelOf(action: string): string;
  /** For help that the rules know nothing of, such as a hint. */
  markAssisted(): void;
  /** Whether the player has asked never to see this message again. */
  isSilenced(message: string): boolean;
  setSilenced(message: string, isSilenced: boolean): void;
}

export interface OptionWording {
  /** Heads the list of its values: "Puzzle". */
  readonly label: string;
  /** Whether its values are played one after another, so that a win offers the next. */
  readonly isSequence?: boolean;
  nameOf(value: number): string;
  /** A line about it. */
  aboutOf?(value: number): string | undefined;
}

export interface ModeWording {
  /** The status bar adds "Game" to it. */
  readonly name: string;
  readonly about: string;
  /** By option id. */
  readonly options?: Readonly<Record<string, OptionWording>>;
}

/** How a run is raced against a ghost. Without any of it, the two results are compared step for step. */
export interface Race<State> {
  /** Where the ghost's figure stands, in the units of the field, while it shares a field with the live run. */
  placeOf?(ghost: State, live: State): Point | undefined;
  /** The clock that both runs keep, where it does not count every step. It rises by 1 at most. */
  clockOf?(state: State): number;
  /** How far along its course a run is. The lead is then the gap in result on reaching the same point. */
  progressOf?(state: State): number;
}

/** A game as the cabinet sees it. */
export interface Cartridge<T extends CartridgeTypes = CartridgeTypes> {
  readonly game: Game<Pick<T, keyof GameTypes>>;
  /** Under the logo. */
  readonly tagline: string;
  /** By mode id. */
  readonly modes: Readonly<Record<string, ModeWording>>;
  readonly help: {
    /** A few short paragraphs. */
    readonly aim: readonly string[];
    readonly legends: readonly Legend[];
  };
  readonly actions: readonly Action[];
  /** What the mouse does, in a sentence for the Controls screen. */
  readonly pointerHelp: string;
  readonly touch: TouchScheme;
  /** By the id of the effect's timer. */
  readonly effects: Readonly<Record<string, EffectLook>>;
  /** The events that ring a terminal's bell. */
  readonly alarms: readonly T['event']['type'][];
  /** Its own words for the title screen's buttons. */
  readonly menu?: { readonly start?: string; readonly scores?: string; readonly controls?: string };
  /** What a result is made of, where it is more than the score. The boards have a column for each part. */
  readonly resultParts?: readonly {
    readonly title: string;
    textOf(run: { readonly score: number; readonly result: number }): string;
  }[];
  /**
   * For a game that keeps its highest level beside its best score. High Scores then shows both, for this
   * sitting and for all time, and can add them to a text file.
   */
  levelOf?(state: T['state']): number;
  /** In a race against time: the clock, which is shown in place of the result so far. */
  timeOf?(state: T['state']): string;
  /** Whether its field is so busy that a replay at any raised speed must be shown as still pictures. */
  readonly isCrowded?: boolean;
  /** Who plays the previews; by default the expert. */
  readonly previewBot?: BotName;
  /** How far into a real-time run its preview opens, where the first few seconds are too quiet. */
  readonly previewStartSeconds?: number;
  /** Whether Game Mode asks for a name that is still missing. Otherwise the first result does. */
  readonly asksNameEarly?: boolean;
  /** What players open in a game that takes their levels: "mazes". It gives the game a library. */
  readonly ownLevels?: string;
  /** Whether High Scores offers to import, through `GameFiles.readScores`. */
  readonly importsScores?: boolean;
  /** A few words for an event that deserves a mark on a replay's timeline. The state is that after its step. */
  landmarkOf?(event: T['event'], state: T['state']): string | undefined;
  /** What a replay shows as pressed for an input: `{launch}` for the key of that action, or a word. */
  keysOf?(input: T['input'], player: number): readonly string[];
  readonly race?: Race<T['state']>;
  /** Where this mode and content are a course of levels. */
  courseOf?(setup: Setup<T['content']>): Course<T['state']> | undefined;
  createController(attendant: Attendant<T>): Controller<T>;
  /** The heading of the game-over window: why the run ended. */
  verdict(state: T['state'], scene: T['scene']): string;
  /** The game-over window's title, where "You Win!" and "Game Over" will not do, as between rivals. */
  endTitle?(state: T['state'], scene: T['scene']): string | undefined;
  picture(state: T['state']): Picture;
}

/** A level or config file, decoded: no byte order mark, and `\n` between lines. */
export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export interface Reading<Content = unknown> {
  readonly content: Content;
  /** The mode that the files are for, where they say. */
  readonly mode?: string;
  readonly warnings: readonly string[];
  /** What the files are, in a few words: "brick layout, 42 bricks". */
  readonly summary: string;
  /** The fields that `pentacade check --json` adds. */
  readonly report: Readonly<Record<string, unknown>>;
}

/** A result that another program recorded. It comes with no replay, so nothing vouches for it. */
export interface ForeignScore {
  readonly mode: string;
  readonly name: string;
  readonly score: number;
  readonly picture: Picture;
}

/** A folder on disk, as far as a game may look into it. Names are relative, with `/` between parts. */
export interface Folder {
  list(subfolder: string): readonly string[];
  read(name: string): SourceFile | undefined;
}

/** A game's lenient readers for the files that people write. */
export interface GameFiles<T extends GameTypes = GameTypes> {
  /** What it reads, for a person: "a brick layout". */
  readonly kinds: readonly string[];
  /** From 0 to 1: how much the text looks like this game's, faults and all. The likeliest game reads it. */
  likeness(file: SourceFile): number;
  /** Throws, naming the file and the place. What the files leave unsaid is taken from `base`. */
  read(files: readonly SourceFile[], base?: T['content']): Reading<T['content']>;
  /** What `pentacade init` writes. */
  starters(): readonly SourceFile[];
  /** Reads another program's score file, whole or not at all. Throws, naming the file and the place. */
  readScores?(file: SourceFile): readonly ForeignScore[];
  /** Where other programs install files that it reads. The terminal's library offers them. */
  readonly installedFolders?: readonly string[];
  /** The game's own files in the folder where the terminal game starts. */
  discover?(folder: Folder): readonly SourceFile[];
}

/** A game in the catalogue: what the lobby shows at once, and its parts, each loaded when needed. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly blurb: string;
  readonly accent: number;
  rules(): Promise<Game>;
  cartridge(): Promise<Cartridge>;
  files(): Promise<GameFiles>;
  bots(): Promise<GameBots>;
  /** For the browser alone: the program is built without it. */
  canvas(): Promise<CanvasArt>;
  /** For the terminal alone: the page is built without it. */
  cells(): Promise<CellArt>;
  /** The kinds of its files that the level editor can draw. */
  blueprints?(): Promise<readonly Blueprint[]>;
}
