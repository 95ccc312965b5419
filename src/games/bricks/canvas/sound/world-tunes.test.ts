import { describe, it } from 'vitest';
import { expectGoodTune } from '../../../../draw/sound/checks.fixture.ts';
import { FOUNDRY_TUNE } from './foundry-tune.ts';
import { MEADOW_TUNE } from './meadow-tune.ts';
import { ORBIT_TUNE } from './orbit-tune.ts';

const TUNES = { meadow: MEADOW_TUNE, foundry: FOUNDRY_TUNE, orbit: ORBIT_TUNE };

describe("the worlds' music", () => {
  it.each(Object.entries(TUNES))('%s is long, in key, in tune and never clips', (_, tune) =>
    expectGoodTune(tune),
  );
});
