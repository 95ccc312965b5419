import { describe, expect, it } from 'vitest';
import {
  excerpt,
  expectCleanSound,
  expectGoodTune,
  expectInKey,
  peakOf,
} from '../../../../draw/sound/checks.fixture.ts';
import { pitchOf } from '../../../../draw/sound/pitch.ts';
import { renderSound } from '../../../../draw/sound/synth.ts';
import { BLAST_AT_SECONDS } from '../../motion/timing.ts';
import { MAX_TILE } from '../../rules/grid.ts';
import { Scene } from '../../rules/scene.fixture.ts';
import { CLOSING_TUNE } from './closing-tune.ts';
import { soundOf } from './effects.ts';
import { tuneOf } from './index.ts';
import { PLAY_TUNE } from './play-tune.ts';
import { TITLE_TUNE } from './title-tune.ts';

const TUNES = { title: TITLE_TUNE, play: PLAY_TUNE, closing: CLOSING_TUNE };

const joinOf = (tiles, made = [1, tiles]) => ({ type: 'join', group: Array(tiles), made });
const PLAIN_TYPES =
  'fall explosion objective-cleared lightning lightning-gained invalid stuck won lost'.split(' ');
const EVENTS = [joinOf(2), joinOf(256), joinOf(3, MAX_TILE), ...PLAIN_TYPES.map((type) => ({ type }))];

describe('the music', () => {
  it.each(Object.entries(TUNES))('%s is long, in key, in tune and never clips', (_, tune) =>
    expectGoodTune(tune),
  );

  it('tenses for the last ten moves of a sprint', () => {
    const { state } = new Scene({ mode: 'sprint' });
    expect([89, 90].map((moves) => tuneOf({ ...state, moves }))).toEqual([PLAY_TUNE, CLOSING_TUNE]);
  });
});

describe('the effects', () => {
  it.each(EVENTS)('$type has a clean sound, in the key of every tune', (event) => {
    expectCleanSound(soundOf(event));
    for (const { key } of Object.values(TUNES)) expectInKey(soundOf(event), key);
  });

  it('end higher the larger the group', () => {
    const pitches = [2, 3, 4, 5].map((tiles) => pitchOf(soundOf(joinOf(tiles)).notes.split(' ').at(-1)));
    expect(pitches).toEqual([72, 74, 76, 79]);
  });

  it('hold back a blast until it is shown', () => {
    const samples = renderSound(soundOf({ type: 'explosion' }));
    expect(peakOf(excerpt(samples, 0, BLAST_AT_SECONDS - 0.01))).toBe(0);
    expect(peakOf(excerpt(samples, BLAST_AT_SECONDS, BLAST_AT_SECONDS + 0.1))).toBeGreaterThan(0.2);
  });
});
