import type { ColourDepth } from '../../draw/cells/capabilities.ts';
import { TICKS_PER_SECOND } from '../../engine/time.ts';
import type { Gauge } from './gauge.ts';

/** The most colours at each step down. */
const STEPS: readonly ColourDepth[] = ['true', '256', '16'];
const POOREST_FIRST: readonly ColourDepth[] = ['none', '16', '256', 'true'];

const MIN_FRAMES_A_SECOND = 30;
/** A new screen starves one second on any slow link, and proves nothing. */
const STARVED_SECONDS = 2;
const FIRST_PATIENCE_SECONDS = 10;
/** 256 colours take about twice the bytes of 16, so they fit where 16 leave a link this idle. */
const EASY_SHARE = 0.3;
const MS_PER_SECOND = 1000;

/** Decides what to go without on a slow link, by the frames that it has no room for. */
export class Thrift {
  private step = 0;
  private second = { frames: 0, sent: 0, bytes: 0 };
  private starvedSeconds = 0;
  private easySeconds = 0;
  /** It doubles with each step back up, so that the colours do not come and go with each wave. */
  private patienceSeconds = FIRST_PATIENCE_SECONDS;

  constructor(private readonly gauge: Pick<Gauge, 'isSlow' | 'rate'>) {}

  /** Whether to leave out what moves only for show. */
  get isSparing(): boolean {
    return this.step > 0;
  }

  limit(colours: ColourDepth): ColourDepth {
    return POOREST_FIRST.find((depth) => depth === colours || depth === STEPS[this.step]) ?? colours;
  }

  /** Once a tick: the size of the frame, or nothing if it was dropped. */
  noteFrame(bytes: number | undefined): void {
    const { second } = this;
    second.frames++;
    if (bytes !== undefined) second.sent++;
    second.bytes += bytes ?? 0;
    if (second.frames < TICKS_PER_SECOND) return;
    this.judgeSecond();
    this.second = { frames: 0, sent: 0, bytes: 0 };
  }

  private judgeSecond(): void {
    const { isSlow, rate } = this.gauge;
    const { sent, bytes } = this.second;
    const isLast = this.step === STEPS.length - 1;
    const isStarved = isSlow && sent < MIN_FRAMES_A_SECOND;
    const isEasy = !isSlow || (isLast && bytes < EASY_SHARE * rate * MS_PER_SECOND);
    this.starvedSeconds = isStarved ? this.starvedSeconds + 1 : 0;
    this.easySeconds = isEasy ? this.easySeconds + 1 : 0;
    if (this.starvedSeconds >= STARVED_SECONDS && !isLast) this.move(1);
    if (this.easySeconds >= this.patienceSeconds && this.isSparing) this.move(-1);
  }

  private move(steps: number): void {
    this.step += steps;
    this.starvedSeconds = 0;
    this.easySeconds = 0;
    if (steps < 0) this.patienceSeconds *= 2;
  }
}
