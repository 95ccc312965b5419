import type { Tune } from '../../draw/sound/notation.ts';
import { type Score, scoreOf } from '../../draw/sound/score.ts';
import type { Speaker } from './speaker.ts';

/** Notes are handed to the speaker this far ahead, so that a slow frame does not make them late. */
const LOOKAHEAD_SECONDS = 0.3;
const COUNT_IN_SECONDS = 0.5;

/** Plays one tune, round and round. */
export class Band {
  private readonly score: Score;
  private next = 0;
  /** The speaker's time at which this round of the tune began. */
  private roundStart = 0;

  constructor(
    private readonly speaker: Speaker,
    readonly tune: Tune,
  ) {
    this.score = scoreOf(tune);
    speaker.prepare(this.score.notes.map(({ sound }) => sound));
  }

  /** Call it several times a second. After a break it goes on from the note where it stopped. */
  playOn(): void {
    const { speaker, score } = this;
    for (let note = score.notes[this.next]; note; note = score.notes[this.next]) {
      if (this.roundStart + note.at < speaker.now) this.roundStart = speaker.now + COUNT_IN_SECONDS - note.at;
      if (this.roundStart + note.at > speaker.now + LOOKAHEAD_SECONDS) return;
      speaker.play('music', note.sound, this.roundStart + note.at);
      this.next = (this.next + 1) % score.notes.length;
      if (this.next === 0) this.roundStart += score.seconds;
    }
  }
}
