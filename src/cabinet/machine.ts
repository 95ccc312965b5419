import type { Cartridge, Folder, Listing, Reading } from '../cartridge/cartridge.ts';
import type { Course } from '../cartridge/course.ts';
import type { GameBots } from '../engine/bot.ts';
import type { Game, Mode, Setup } from '../engine/game.ts';
import { clamp } from '../engine/geometry.ts';
import { modeOf, resolveSetup } from '../engine/setup.ts';
import type { Run } from '../replay/run.ts';
import { Bindings } from './bindings.ts';
import { type Board, boardOf, contentId } from './boards.ts';
import { Demo } from './demo.ts';
import { formatResult } from './format.ts';
import { Library } from './levels/library.ts';
import { Progress } from './levels/progress.ts';
import { type Save, SaveShelf } from './saves.ts';
import { ScoreBook } from './scores.ts';
import { freshSeed, shortSeed } from './seed.ts';
import { Session, type Surroundings } from './session.ts';
import type { SettingsStore } from './settings.ts';
import type { Vault } from './vault.ts';

/** One game as it stands in the arcade: its cartridge, its records, and what the next run will be. */
export class Machine {
  readonly game: Game;
  readonly scores: ScoreBook;
  readonly saves: SaveShelf;
  readonly library: Library;
  readonly progress: Progress;
  readonly bindings: Bindings;
  /** Once they have loaded. */
  bots: GameBots | undefined;
  /** The next run's setup. Its seed counts only in a mode that is ranked seed by seed. */
  private choice: Setup;
  private demo: Demo | undefined;
  private hasLookedForFiles = false;

  constructor(
    readonly listing: Listing,
    readonly cartridge: Cartridge,
    vault: Vault,
    private readonly settings: SettingsStore,
  ) {
    this.game = cartridge.game;
    this.scores = new ScoreBook(vault, listing.id);
    this.saves = new SaveShelf(vault, this.game);
    this.library = new Library(vault, listing.id);
    this.progress = new Progress(vault, listing.id);
    this.bindings = new Bindings(settings, listing.id, cartridge.actions);
    this.choice = this.lastChoice();
  }

  get mode(): Mode {
    return modeOf(this.game, this.choice.mode);
  }

  /** The player's own levels and config, while they are in use. */
  get content(): unknown {
    return this.choice.content;
  }

  get options(): Setup['options'] {
    return this.choice.options;
  }

  /** The board that the next run will be on. */
  get board(): Board {
    return boardOf(this.mode, this.choice, false);
  }

  /** Where the next run is one through a course of levels. */
  get course(): Course | undefined {
    return this.cartridge.courseOf?.(this.choice);
  }

  /** What the next run is played on: a mode, or the player's own files. */
  get choiceName(): string {
    const { mode, content, seed } = this.board;
    if (content !== null) return this.library.nameOf(content) ?? 'Your files';
    return seed === undefined ? this.modeName(mode) : `${this.modeName(mode)} ${seed}`;
  }

  /** What a run was played on: levels from the library by their name, and anything else by its mode's. */
  runName(mode: string, content: string | null): string {
    return this.library.nameOf(content) ?? this.modeName(mode);
  }

  modeName(id: string): string {
    return this.cartridge.modes[id]?.name ?? id;
  }

  best(board: Board): string | undefined {
    const { ranking } = modeOf(this.game, board.mode);
    const [best] = this.scores.ranked(board, ranking);
    return best && formatResult(best.result, ranking);
  }

  nextSetup(): Setup {
    return this.board.seed === undefined ? { ...this.choice, seed: freshSeed() } : this.choice;
  }

  sessionOf(run: Run, slot: string | undefined, surroundings: Surroundings): Session {
    return new Session(this, run, slot, surroundings);
  }

  /** Chooses a built-in mode, and remembers it. */
  chooseMode(mode: string): void {
    this.choice = this.lastChoiceIn(modeOf(this.game, mode));
    this.settings.update(({ modes }) => ({ modes: { ...modes, [this.game.id]: mode } }));
  }

  /** Sets an option of the chosen mode, and remembers it. */
  chooseOption(id: string, value: number): void {
    const options = { ...this.choice.options, [id]: value };
    const key = `${this.game.id}/${this.choice.mode}`;
    this.follow({ ...this.choice, options });
    this.settings.update((settings) => ({ options: { ...settings.options, [key]: options } }));
  }

  /** Sets the seed of the chosen mode, and remembers it. */
  chooseSeed(seed: number): void {
    const key = `${this.game.id}/${this.choice.mode}`;
    this.follow({ ...this.choice, seed });
    this.settings.update(({ seeds }) => ({ seeds: { ...seeds, [key]: seed } }));
  }

  /** For when the settings have changed from outside. The player's own files stay in use. */
  recallChoice(): void {
    if (this.content === undefined) this.choice = this.lastChoice();
  }

  /** Makes later runs like this one, under today's rules. */
  follow({ mode, options, content, seed }: Setup): void {
    this.choice = resolveSetup(this.game, { mode, options, content, seed });
  }

  /** After practice further on, a new game starts at the beginning again. */
  leavePractice(): void {
    const option = this.course?.option;
    if (option === undefined || this.options[option] === 1) return;
    this.choice = { ...this.choice, options: { ...this.options, [option]: 1 } };
  }

  noteProgress({ setup, state }: Run): void {
    const course = this.cartridge.courseOf?.(setup);
    if (course) this.progress.note(setup, course.reachedIn(state));
  }

  use({ mode = this.choice.mode, content }: Reading): void {
    this.choice = resolveSetup(this.game, { mode, content, seed: 0 });
  }

  /** Uses the game's files if the folder has any, and returns what to tell the player. It looks once. */
  async discover(folder: Folder | undefined): Promise<readonly string[]> {
    if (!folder || this.hasLookedForFiles) return [];
    this.hasLookedForFiles = true;
    const files = await this.listing.files();
    const found = files.discover?.(folder) ?? [];
    if (found.length === 0) return [];
    const reading = files.read(found);
    this.use(reading);
    return [...reading.warnings, `Using ${found.map((file) => file.name).join(', ')} from this folder.`];
  }

  /** The run to continue. Someone trying out their own levels wants none that was played on others. */
  latestSave(): Save | undefined {
    const content = contentId(this.content);
    return this.saves.all().find((save) => content === null || save.content === content);
  }

  async loadBots(): Promise<void> {
    this.bots ??= await this.listing.bots();
  }

  /** The chosen mode playing itself, once the bots have loaded. */
  preview(): Demo | undefined {
    if (!this.bots) return undefined;
    const { choice } = this;
    if (this.demo?.choice !== choice) this.demo = new Demo(this.cartridge, this.bots, choice);
    return this.demo;
  }

  private lastChoice(): Setup {
    const { id, modes } = this.game;
    return this.lastChoiceIn(modes.find((mode) => mode.id === this.settings.current.modes[id]) ?? modes[0]);
  }

  /** A stored option is brought within its range, which another release may have had wider. */
  private lastChoiceIn(mode: Mode): Setup {
    const key = `${this.game.id}/${mode.id}`;
    const stored = this.settings.current.options[key] ?? {};
    const seed = mode.ranking.isBySeed ? (this.settings.current.seeds[key] ?? shortSeed()) : 0;
    const options = mode.options.map((option) => [
      option.id,
      clamp(Math.round(stored[option.id] ?? option.default), option.min, option.max),
    ]);
    return resolveSetup(this.game, { mode: mode.id, options: Object.fromEntries(options), seed });
  }
}
