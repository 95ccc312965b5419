import type { Attendant, Controller } from '../../cartridge/cartridge.ts';
import type { Action, Controls } from '../../cartridge/controls.ts';
import type { Dialog } from '../../cartridge/dialog.ts';
import type { ActionButton, Hud } from '../../cartridge/hud.ts';
import { Cursor } from './cursor.ts';
import { ILLEGAL_JOIN, illegalJoinDialog, stuckDialog } from './dialogs.ts';
import { newsOf, standingOf } from './news.ts';
import { readoutsOf } from './readouts.ts';
import type { LoloEvent } from './rules/events.ts';
import type { LoloTypes } from './rules/game.ts';
import { ACTION, FINISH, IDLE, joinAt, type LoloInput, lightningAt } from './rules/input.ts';
import { RIVAL } from './rules/modes.ts';
import { type LoloState, playerToMove } from './rules/state.ts';
import type { Scene } from './scene.ts';
import { describeTile, SEAT_NAMES, whyNotJoined } from './words.ts';

export const ACTIONS: readonly Action[] = [
  { id: 'up', label: 'Cursor up', keys: ['ArrowUp', 'KeyW'], pad: 'up', hint: 'Point', repeats: true },
  {
    id: 'left',
    label: 'Cursor left',
    keys: ['ArrowLeft', 'KeyA'],
    pad: 'left',
    hint: 'Point',
    repeats: true,
  },
  {
    id: 'down',
    label: 'Cursor down',
    keys: ['ArrowDown', 'KeyS'],
    pad: 'down',
    hint: 'Point',
    repeats: true,
  },
  {
    id: 'right',
    label: 'Cursor right',
    keys: ['ArrowRight', 'KeyD'],
    pad: 'right',
    hint: 'Point',
    repeats: true,
  },
  { id: 'join', label: 'Join or strike', keys: ['Space', 'Enter'], pad: 'south', hint: 'Join' },
  { id: 'lightning', label: 'Arm lightning', keys: ['KeyL', 'Ctrl+KeyL'], pad: 'west' },
  { id: 'undo', label: 'Undo', keys: ['KeyU', 'Ctrl+KeyU'], pad: 'left-bumper' },
  { id: 'hint', label: 'Hint', keys: ['KeyH'], pad: 'north' },
];

/** The last move plays out before the bot answers it, or a dialog covers it. */
const SETTLING_MS = 900;
const BOT_SEAT = 1;

function namesOf({ rival }: Attendant['options']): readonly string[] {
  return rival === RIVAL.person ? SEAT_NAMES : ['You', 'Bot'];
}

export class LoloController implements Controller<LoloTypes & { scene: Scene }> {
  readonly scene: Scene;
  private readonly cursor: Cursor;
  /** Absent until the first poll. */
  private nowMs: number | undefined;
  private movedMs = Number.NEGATIVE_INFINITY;
  /** Why the last join was refused, while its dialog is open. */
  private refusal: string | undefined;
  private wantsToFinish = false;
  /** Until the bot, which may still be loading, has answered. */
  private wantsHint = false;
  /** An undo against the bot goes back through its moves too. */
  private isRewinding = false;
  /** What has just happened, until the player moves the cursor on. */
  private news: string | undefined;

  constructor(private readonly attendant: Attendant<LoloTypes>) {
    this.scene = {
      cursor: null,
      isKeyCursor: false,
      isArmed: false,
      hint: null,
      names: namesOf(attendant.options),
    };
    this.cursor = new Cursor(this.scene, attendant);
  }

  poll(state: LoloState, controls: Controls): readonly LoloInput[] | undefined {
    if (this.nowMs === undefined) this.news = standingOf(state, this.scene.names);
    this.nowMs = controls.nowMs;
    const move = this.moveOf(state, controls);
    return move && state.players.map((_, player) => (player === state.turn ? move : IDLE));
  }

  notice(state: LoloState, events: readonly LoloEvent[]): void {
    this.news = newsOf(state, events, this.scene.names);
    const refused = events.find((event) => event.type === 'invalid');
    if (!refused) this.clearChoices();
    else if (!this.attendant.isSilenced(ILLEGAL_JOIN))
      this.refusal = whyNotJoined(state, refused.group.length);
  }

  hud(state: LoloState): Hud {
    const { cursor, isArmed } = this.scene;
    const narration = [this.news, isArmed && 'Lightning is armed.', cursor && describeTile(state, cursor)];
    return {
      readouts: readoutsOf(state, this.scene),
      buttons: this.buttonsOf(state),
      dialog: this.dialogOf(state),
      narration: narration.filter(Boolean).join(' ') || standingOf(state, this.scene.names),
    };
  }

  private moveOf(state: LoloState, controls: Controls): LoloInput | undefined {
    const { scene } = this;
    const before = scene.cursor;
    const chosen = this.cursor.poll(state, controls);
    if (before && scene.cursor && (before.row !== scene.cursor.row || before.col !== scene.cursor.col)) {
      this.news = undefined;
    }
    this.isRewinding &&= this.isBotsTurn(state);
    if (this.attendant.canUndo && (controls.pressed('undo') || this.isRewinding)) return this.undo();
    if (this.isBotsTurn(state)) return this.hasSettled ? this.attendant.advice(BOT_SEAT) : undefined;
    if (this.wantsToFinish) return FINISH;
    if (controls.pressed('lightning')) scene.isArmed = !scene.isArmed && playerToMove(state).lightning > 0;
    this.wantsHint ||= controls.pressed('hint');
    if (this.wantsHint) this.showHint(state);
    if (!chosen) return undefined;
    return scene.isArmed ? lightningAt(chosen) : joinAt(chosen);
  }

  private undo(): undefined {
    this.attendant.undo();
    this.clearChoices();
    this.isRewinding = true;
    this.news = 'Move taken back.';
    return undefined;
  }

  private showHint(state: LoloState): void {
    const advice = this.attendant.advice(state.turn);
    if (!advice) return;
    this.wantsHint = false;
    const { action, row, col } = advice;
    if (action === ACTION.finish) return;
    this.attendant.markAssisted();
    this.scene.hint = { row, col };
    this.scene.isArmed = action === ACTION.lightning;
    this.cursor.moveTo({ row, col }, true);
    this.news = 'Hint.';
  }

  /** The board has changed, and what was chosen on the old one no longer holds. */
  private clearChoices(): void {
    this.scene.isArmed = false;
    this.scene.hint = null;
    this.wantsToFinish = false;
    this.movedMs = this.nowMs ?? 0;
  }

  private get hasSettled(): boolean {
    return (this.nowMs ?? 0) - this.movedMs >= SETTLING_MS;
  }

  private isBotsTurn({ turn }: LoloState): boolean {
    return turn === BOT_SEAT && this.attendant.options.rival === RIVAL.bot;
  }

  private buttonsOf(state: LoloState): ActionButton[] {
    const { isArmed } = this.scene;
    const isWaiting = this.isBotsTurn(state) || state.ending !== null;
    const { lightning } = this.isBotsTurn(state) ? state.players[0] : playerToMove(state);
    return [
      {
        action: 'lightning',
        label: isArmed ? 'Armed' : 'Lightning',
        detail: `x${lightning}`,
        icon: 'bolt',
        isPrimary: true,
        isOn: isArmed,
        isDisabled: isWaiting || lightning === 0,
      },
      { action: 'undo', label: 'Undo', icon: 'undo', isDisabled: !this.attendant.canUndo },
      { action: 'hint', label: 'Hint', icon: 'bulb', isDisabled: isWaiting },
    ];
  }

  private dialogOf(state: LoloState): Dialog | undefined {
    if (this.refusal !== undefined) {
      return illegalJoinDialog(this.refusal, this.attendant, () => {
        this.refusal = undefined;
      });
    }
    const hasChosen = this.scene.isArmed || this.wantsToFinish;
    if (!state.stuck || state.ending || hasChosen || this.isBotsTurn(state) || !this.hasSettled)
      return undefined;
    const arm = (): void => {
      this.scene.isArmed = true;
    };
    const finish = (): void => {
      this.wantsToFinish = true;
    };
    return stuckDialog(playerToMove(state).lightning, arm, finish);
  }
}
