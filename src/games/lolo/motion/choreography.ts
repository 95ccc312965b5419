import type { Fall, LoloEvent } from '../rules/events.ts';
import type { Cue } from './cue.ts';
import { drop, stackFeet } from './fall.ts';
import { type Beat, isAt, type Pose, without } from './pose.ts';
import { slide } from './slide.ts';
import { hold, shake, swell } from './stir.ts';
import { BLAST_AT_SECONDS, CRATER_SECONDS, STRIKE_SECONDS } from './timing.ts';

type EventOf<Type extends LoloEvent['type']> = Extract<LoloEvent, { type: Type }>;

/** `at` is in seconds from the start of the move. */
interface Timed<Thing> {
  readonly at: number;
  readonly thing: Thing;
}

const JUST_MADE_SIZE = 1.28;

/** One step's events, laid out in time. */
export class Choreography {
  seconds = 0;
  private readonly beats: Timed<Beat>[] = [];
  private readonly cues: Timed<Cue>[] = [];
  /** As it stands after the beats so far. */
  private board: readonly Pose[];

  constructor(
    before: readonly Pose[],
    private readonly after: readonly Pose[],
    private readonly events: readonly LoloEvent[],
  ) {
    this.board = before;
    for (const event of events) this.stage(event);
  }

  posesAt(seconds: number): readonly Pose[] {
    const beat = seconds < this.seconds ? this.beats.findLast(({ at }) => at <= seconds) : undefined;
    return beat ? beat.thing.posesAt(seconds - beat.at) : this.after;
  }

  /** After one time, and up to another; in order. */
  cuesBetween(from: number, to: number): Cue[] {
    const due = this.cues.filter(({ at }) => at > from && at <= to);
    return due.sort((a, b) => a.at - b.at).map(({ thing }) => thing);
  }

  private stage(event: LoloEvent): void {
    if (event.type === 'join') this.join(event);
    else if (event.type === 'objective-cleared') this.clear(event);
    else if (event.type === 'fall') this.fall(event);
    else if (event.type === 'explosion') this.explode(event);
    else if (event.type === 'lightning') this.strike(event);
    else if (event.type === 'invalid') this.refuse(event);
    else if (event.type === 'lightning-gained' || event.type === 'won') this.cue({ type: event.type });
  }

  private join({ row, col, group, made, points, player }: EventOf<'join'>): void {
    this.play(slide(this.board, group));
    const from = group[0]?.tile ?? made;
    this.cue({ type: 'merged', row, col, tile: made, count: group.length, from, points, player });
    const joined = { tile: made, x: col, y: row, isPlayable: true, size: JUST_MADE_SIZE };
    this.board = [...without(this.board, group), joined];
  }

  private clear(event: EventOf<'objective-cleared'>): void {
    this.cue({ ...event, type: 'cleared' });
    const willExplode = this.events.some(({ type }) => type === 'explosion');
    if (!willExplode) this.board = without(this.board, [event]);
  }

  private fall({ falls, fresh }: EventOf<'fall'>): void {
    const all = [...falls, ...fresh];
    const falling = drop([...fresh.map((fall) => this.waitingAbove(fall)), ...this.board], all);
    for (const foot of stackFeet(all)) {
      const { tile, col, from, to } = foot;
      this.cue({ type: 'landed', tile, row: to, col, rows: to - from }, falling.landingOf(foot));
    }
    this.play(falling);
    this.board = falling.settled;
  }

  private waitingAbove({ tile, col, from, to }: Fall): Pose {
    const isPlayable = this.after.some((pose) => pose.isPlayable && isAt(pose, { row: to, col }));
    return { tile, x: col, y: from, isPlayable, size: 1 };
  }

  private explode(event: EventOf<'explosion'>): void {
    this.play(swell(this.board, event, BLAST_AT_SECONDS - this.seconds));
    this.cue({ ...event, type: 'blasted' });
    this.board = without(this.board, event.destroyed);
    this.play(hold(this.board, CRATER_SECONDS));
  }

  private strike({ row, col, tile }: EventOf<'lightning'>): void {
    this.cue({ type: 'struck', row, col, tile });
    this.board = without(this.board, [{ row, col }]);
    this.play(hold(this.board, STRIKE_SECONDS));
  }

  private refuse({ group }: EventOf<'invalid'>): void {
    if (group.length === 0) return;
    this.cue({ type: 'refused', group });
    this.play(shake(this.board, group));
  }

  private play(beat: Beat): void {
    this.beats.push({ at: this.seconds, thing: beat });
    this.seconds += beat.seconds;
  }

  private cue(cue: Cue, delay = 0): void {
    this.cues.push({ at: this.seconds + delay, thing: cue });
  }
}
