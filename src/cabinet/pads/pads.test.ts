import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../games/index.ts';
import { Arcade, MemoryStorage } from '../arcade.fixture.ts';
import { Bindings } from '../bindings.ts';
import { rebindButton } from '../rebinding.ts';
import { SettingsStore } from '../settings.ts';
import { Vault } from '../vault.ts';
import { PAD_BUTTONS, type PadInput } from './buttons.ts';
import type { Pad } from './port.ts';

const FIRST: Pad = { id: 2, make: 'playstation' };
const SECOND: Pad = { id: 0, make: 'xbox' };
const CO_OP = { mode: 'coop', version: 1, seed: 1, options: {} };

async function plugIn(storage = new MemoryStorage()) {
  const arcade = await Arcade.open(storage, { hasPads: true });
  const port = await arcade.cabinet.openPadPort();
  port.plug(FIRST);
  function tap(input: PadInput, pad = FIRST) {
    port.press(pad, input, false);
    arcade.wait(0.05);
    port.release(pad, input);
  }
  return { arcade, port, tap };
}

async function bindingsOf(gameId: string) {
  const cartridge = await CATALOGUE.find(({ id }) => id === gameId)?.cartridge();
  const settings = new SettingsStore(new Vault(new MemoryStorage(), () => undefined));
  return new Bindings(settings, gameId, cartridge?.actions ?? []);
}

/** The hints of the actions that have been used. */
function used({ play }: Arcade) {
  return play.hints.filter(({ isNew }) => !isNew).map(({ label }) => label);
}

describe('seats', () => {
  test('in a run for one, any pad is the player', async () => {
    const { arcade, port, tap } = await plugIn();
    port.plug(SECOND);
    await arcade.cabinet.play('outpost');
    tap('south', SECOND);
    expect(used(arcade)).toEqual(['Dodge']);
  });

  test("in a run for two, a pad keeps its seat while the other's is unplugged, and the next takes that one", async () => {
    const { arcade, port, tap } = await plugIn();
    port.plug(SECOND);
    await arcade.cabinet.play('last-stand', CO_OP);
    tap('left', SECOND);
    port.unplug(FIRST);
    tap('south', SECOND);
    expect(used(arcade)).toEqual(['P2 Fly', 'P2 Fire']);
    const replugged = { ...FIRST, id: 3 };
    port.plug(replugged);
    tap('south', replugged);
    expect(used(arcade)).toContain('Fire');
  });

  test('a pad that is alone when a run for two begins is the first player', async () => {
    const { arcade, port, tap } = await plugIn();
    port.plug(SECOND);
    port.unplug(FIRST);
    await arcade.cabinet.play('last-stand', CO_OP);
    tap('south', SECOND);
    expect(used(arcade)).toEqual(['Fire']);
  });

  test("the second player's spare buttons do nothing for the first", async () => {
    const { arcade, port, tap } = await plugIn();
    port.plug(SECOND);
    await arcade.cabinet.play('outpost', CO_OP);
    for (const input of ['west', 'south'] as const) tap(input, SECOND);
    expect(used(arcade)).toEqual(['P2 Zap']);
  });
});

describe('rebinding', () => {
  test('a button taken from another action is exchanged, lasts, leaves the stick alone, and can be reset', async () => {
    const storage = new MemoryStorage();
    const first = await plugIn(storage);
    await first.arcade.cabinet.visit('bricks/controls');
    await first.arcade.press('launch button');
    first.tap('left');
    await first.arcade.cabinet.flush();

    const { arcade, port, tap } = await plugIn(storage);
    await arcade.cabinet.play('bricks');
    expect(arcade.play.prompt).toBe('Press Left to launch');
    tap('stick-left');
    expect(used(arcade)).toEqual(['Move']);
    await arcade.cabinet.visit('bricks/play/pause/controls');
    expect(arcade.buttons.find(({ id }) => id === 'left button')?.label).toBe('Cross');
    await arcade.press('Reset buttons');
    for (const input of ['east', 'start'] as const) tap(input);
    expect(arcade.play.prompt).toBe('Press Cross to launch');
    port.putDown();
    expect(arcade.play.prompt).toBe('Press Space to launch');
  });

  test('the stick or a key calls a change off', async () => {
    const { arcade, tap } = await plugIn();
    await arcade.cabinet.visit('bricks/controls');
    for (const callOff of [() => tap('stick-up'), () => arcade.tap('KeyQ')]) {
      await arcade.press('launch button');
      callOff();
      expect(arcade.buttons.find(({ id }) => id === 'launch button')?.label).toBe('Cross');
    }
    expect(arcade.cabinet.settings).toMatchObject({ keys: {}, buttons: {} });
  });

  test.each(['last-stand', 'outpost'])('no changes make a button do two things in %s', async (gameId) => {
    const bindings = await bindingsOf(gameId);
    const change = fc.tuple(fc.constantFrom(...bindings.actions), fc.constantFrom(...PAD_BUTTONS));
    const holds = fc.property(change, ([action, button]) => {
      rebindButton(bindings, action, button);
      expect(bindings.padOf(action)).toBe(button);
      for (const seat of [0, 1]) {
        const bound = bindings.actions.filter(({ player = seat }) => player === seat);
        const buttons = bound.flatMap((each) => bindings.padOf(each) ?? []);
        expect(buttons).toEqual([...new Set(buttons)]);
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 200 });
  });

  test("the editor's keys can be changed", async () => {
    const arcade = await Arcade.open(undefined, { hasEditor: true });
    await arcade.cabinet.visit('bricks/edit');
    for (const name of ['Help', 'Controls', 'play key 1']) await arcade.press(name);
    arcade.tap('KeyG', 'Escape', 'Escape', 'KeyT');
    expect(arcade.display.screen.kind).toBe('edit');
    arcade.tap('KeyG');
    expect(arcade.play.heading).toBe('Play-test');
  });
});

test.each(CATALOGUE.map(({ id }) => id))('a pad can do all that the keys do in %s', async (gameId) => {
  const { actions } = await bindingsOf(gameId);
  // A stop is for terminals. A digit is a short cut to a slot, which a pad chooses and then uses.
  const lacking = actions.filter(({ pad, stops, keys }) => !pad && !stops && !keys[0].startsWith('Digit'));
  // These two are in the menus that Select and Start open.
  expect(lacking.map(({ id }) => id)).toEqual(['new-game', 'mute']);
});

test('the keyboard on the screen gives each word a capital, and keeps to the length', async () => {
  const { arcade, port, tap } = await plugIn();
  const spelt: string[] = [];
  port.spell({ label: 'Name', value: '', placeholder: '', maxLength: 5, done: (text) => spelt.push(text) });
  const type = (letter: string) => {
    const caps = arcade.display.dialog?.blocks.flatMap((block) =>
      block.kind === 'keyboard' ? block.rows.flat() : [],
    );
    caps?.find(({ button }) => button?.id === letter)?.button?.press();
  };
  for (const letter of 'alx') type(letter);
  for (const input of ['west', 'north'] as const) tap(input);
  type('b');
  tap('left-bumper');
  for (const letter of 'cd') type(letter);
  tap('start');
  expect([spelt, arcade.display.dialog]).toEqual([['Al BC'], undefined]);
});
