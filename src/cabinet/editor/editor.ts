import type { Blueprint, Sheet, Spot } from '../../cartridge/blueprint.ts';
import type { GameFiles } from '../../cartridge/cartridge.ts';
import { clamp } from '../../engine/geometry.ts';
import type { Bindings } from '../bindings.ts';
import type { Flow } from '../flow.ts';
import type { Machine } from '../machine.ts';
import { check, type Report } from './check.ts';
import { draftOf, type StoredDraft, type Work } from './drafts.ts';
import { History } from './history.ts';
import { Keeper } from './keeper.ts';
import { Pen } from './pen.ts';

/** Proving a large level takes a moment, so the check waits for the hand to rest. */
const CHECK_DELAY_MS = 150;

/** What a game brings to the editor. */
export interface Workshop {
  readonly flow: Flow;
  readonly machine: Machine;
  readonly files: GameFiles;
  readonly blueprints: readonly Blueprint[];
  /** The editor's own, which are the same for every game. */
  readonly bindings: Bindings;
  /** Moves to this editor. */
  show(editor: Editor): void;
}

/** A step of the history. */
interface Stage extends Work {
  /** The sheet that the step changed, which undo and redo turn to. */
  readonly changed: number;
}

/** One draft being worked on: its history, its check and its keeping. */
export class Editor {
  readonly history: History<Stage>;
  readonly keeper: Keeper;
  readonly pen: Pen;
  /** Of the sheet on show. */
  index = 0;
  /** The latest, which may be a moment behind. */
  report: Report;
  /** What has just happened, for a screen reader. */
  announcement = '';
  /** What the player last saved as a file. */
  filed: Work | undefined;
  /** Set by the host, whose view it is. A factor of 0 shows the whole grid. */
  zoom: ((factor: number) => void) | undefined;
  private checked: Work;
  private checkTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly workshop: Workshop,
    readonly blueprint: Blueprint,
    work: Work,
    stored?: StoredDraft,
  ) {
    this.history = new History({ ...work, changed: 0 });
    this.keeper = new Keeper(workshop.flow, workshop.machine.listing.id, stored);
    this.checked = this.work;
    this.report = check(workshop.files, blueprint, work);
    this.pen = new Pen(this);
  }

  get work(): Work {
    return this.history.present;
  }

  get sheet(): Sheet {
    return this.work.sheets[this.index] ?? this.blueprint.newSheet();
  }

  /** Whether closing the page now would lose something. */
  get isAtRisk(): boolean {
    const isOnlyInMemory = this.workshop.flow.vault.hasFailed && this.keeper.key !== undefined;
    return this.pen.isWet || this.keeper.isWriting || (isOnlyInMemory && this.filed !== this.work);
  }

  /** Records a change without storing it, as in the middle of a stroke. It turns to the sheet given. */
  sketch(work: Partial<Work>, topic?: string, index = this.index): void {
    this.history.record({ ...this.work, ...work, changed: index }, topic);
    this.index = index;
    this.pen.stayInside();
  }

  change(work: Partial<Work>, topic?: string, index = this.index): void {
    this.sketch(work, topic, index);
    this.keep();
  }

  changeSheet(sheet: Partial<Sheet>, topic?: string): void {
    this.change({ sheets: this.sheetsWith(sheet) }, topic);
  }

  sheetsWith(sheet: Partial<Sheet>): readonly Sheet[] {
    return this.work.sheets.with(this.index, { ...this.sheet, ...sheet });
  }

  /** Stores the draft, and has it checked soon. */
  keep(): void {
    this.keeper.keep(draftOf(this.blueprint, this.work));
    clearTimeout(this.checkTimer);
    this.checkTimer = setTimeout(() => {
      this.checkNow();
      this.workshop.flow.host.changed();
    }, CHECK_DELAY_MS);
  }

  checkNow(): Report {
    if (this.checked !== this.work) this.report = check(this.workshop.files, this.blueprint, this.work);
    this.checked = this.work;
    return this.report;
  }

  undo(): void {
    if (!this.history.canUndo) return;
    const { changed } = this.history.present;
    this.history.undo();
    this.afterTravel(changed, 'Undone.');
  }

  redo(): void {
    if (!this.history.canRedo) return;
    this.history.redo();
    this.afterTravel(this.history.present.changed, 'Redone.');
  }

  turnTo(index: number): void {
    const count = this.work.sheets.length;
    this.index = clamp(index, 0, count - 1);
    this.history.seal();
    this.pen.stayInside();
    this.announcement = `${this.blueprint.sheetName} ${this.index + 1} of ${count}.`;
  }

  goTo({ sheet, cell }: Spot): void {
    this.turnTo(sheet);
    if (cell) this.pen.moveTo(cell);
  }

  private afterTravel(index: number, announcement: string): void {
    this.turnTo(index);
    this.announcement = announcement;
    this.keep();
  }
}
