import type { Cabinet } from '../../cabinet/cabinet.ts';
import type { Display } from '../../cabinet/screen.ts';
import { FULL_PERCENT } from '../../cabinet/settings.ts';
import type { CanvasArt, Soundtrack } from '../../cartridge/art.ts';
import type { Stage } from '../../cartridge/stage.ts';
import type { Sound, Tune } from '../../draw/sound/notation.ts';
import { Band } from './band.ts';
import { Speaker } from './speaker.ts';

/** The events that browsers accept as leave to make a sound. */
const GESTURES = ['keydown', 'mousedown', 'touchend', 'click', 'gamepadconnected'];
/** Sixty-four balls hitting at once should be a rattle, not a roar. */
const SAME_SOUND_GAP_SECONDS = 0.04;

/** Gives what is on show its music, and the events of a run their sounds. */
export class Jukebox {
  private speaker: Speaker | undefined;
  private band: Band | undefined;
  private heard: { readonly stage: Stage; readonly stop: () => void } | undefined;
  private readonly soundtracks = new Map<CanvasArt, Soundtrack | undefined>();
  private readonly lastPlayed = new WeakMap<Sound, number>();

  constructor() {
    for (const type of GESTURES) window.addEventListener(type, () => this.wake(), { capture: true });
    document.addEventListener('visibilitychange', () => document.hidden && this.speaker?.power.sleep());
  }

  /** Call it several times a second while anything moves. */
  follow({ screen }: Display, art: CanvasArt | undefined, cabinet: Cabinet): void {
    const { settings, isPaused } = cabinet;
    // A gamepad's press is no event, and a gesture may have come before this was listening.
    if (!this.speaker && navigator.userActivation?.hasBeenActive) this.wake();
    const { speaker } = this;
    if (!speaker || document.hidden) return;
    const musicLevel = settings.muted ? 0 : settings.musicVolume / FULL_PERCENT;
    const effectsLevel = settings.muted ? 0 : settings.effectsVolume / FULL_PERCENT;
    speaker.setVolume('music', musicLevel);
    speaker.setVolume('effects', effectsLevel);

    const stage = screen.kind === 'play' ? screen.stage : undefined;
    const soundtrack = art && this.soundtrackOf(art, cabinet);
    if (soundtrack && stage && stage !== this.heard?.stage) this.listenTo(stage, soundtrack);
    const isHushed = stage !== undefined && (isPaused || stage.state.outcome !== 'unfinished');
    const hasMusic = art !== undefined && musicLevel > 0 && !isHushed;
    speaker.power.need(hasMusic || (stage !== undefined && !isPaused && effectsLevel > 0));
    if (hasMusic && soundtrack?.tuneOf) this.playOn(speaker, soundtrack.tuneOf(stage?.state));
  }

  /** Nothing until it has loaded. If it cannot be, the game goes on in silence. */
  private soundtrackOf(art: CanvasArt, cabinet: Cabinet): Soundtrack | undefined {
    if (!this.soundtracks.has(art)) {
      this.soundtracks.set(art, undefined);
      art.soundtrack().then(
        (soundtrack) => this.soundtracks.set(art, soundtrack),
        () => cabinet.notify('The sound could not be loaded.', 'warning'),
      );
    }
    return this.soundtracks.get(art);
  }

  private wake(): void {
    if (typeof AudioContext === 'undefined') return;
    this.speaker ??= new Speaker();
    this.speaker.power.wake();
  }

  private playOn(speaker: Speaker, tune: Tune): void {
    if (this.band?.tune !== tune) this.band = new Band(speaker, tune);
    this.band.playOn();
  }

  private listenTo(stage: Stage, soundtrack: Soundtrack): void {
    this.heard?.stop();
    const stop = stage.watch({
      step: (_, events) => {
        if (stage.isHurried) return;
        for (const event of events) this.playEffect(soundtrack.soundOf(event));
      },
    });
    this.heard = { stage, stop };
  }

  private playEffect(sound: Sound | undefined): void {
    const { speaker } = this;
    if (!sound || !speaker?.isAwake) return;
    if (speaker.now - (this.lastPlayed.get(sound) ?? Number.NEGATIVE_INFINITY) < SAME_SOUND_GAP_SECONDS)
      return;
    this.lastPlayed.set(sound, speaker.now);
    speaker.play('effects', sound);
  }
}
