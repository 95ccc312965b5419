import { describe, expect, it } from 'vitest';
import { expectGoodTune } from '../../../../draw/sound/checks.fixture.ts';
import { CAMPAIGN } from '../../rules/campaign/index.ts';
import { DEFAULT_CONFIG } from '../../rules/config.ts';
import { Scene } from '../../rules/scene.fixture.ts';
import { tuneOf } from './index.ts';

const heard = new Map(
  CAMPAIGN.map(({ world, boss }, index) => {
    const { state } = new Scene({ config: DEFAULT_CONFIG }, 1, 'campaign', { stage: index + 1 });
    return [boss ?? `world ${world}`, tuneOf(state)];
  }),
);

describe("the campaign's music", () => {
  it('has a tune for each world, and one for each boss', () => {
    expect(new Set(heard.values()).size).toBe(6);
  });

  it.each([...heard])('%s is long, in key, in tune and never clips', (_, tune) => expectGoodTune(tune));
});
