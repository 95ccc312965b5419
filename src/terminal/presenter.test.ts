import { describe, expect, it, vi } from 'vitest';
import { MAX_NAME_LENGTH } from '../cabinet/names.ts';
import type { Display } from '../cabinet/screen.ts';
import type { Dialog } from '../cartridge/dialog.ts';
import { DOWN, ESC, LEFT, RIGHT, takeSeat, UP, withEffects, withGames } from './seat.fixture.ts';

const showing = (dialog: Partial<Dialog>) => (display: Display) => ({
  ...display,
  dialog: {
    id: 'test',
    title: 'Test',
    size: 'large',
    blocks: [],
    buttons: [],
    close() {},
    ...dialog,
  } as const,
});

describe('the lobby', () => {
  it.each([2, 3, 4, 5])('shows each of %i games whole at 80x24', async (count) => {
    const text = (await takeSeat('', { alter: withGames(count) })).text();
    expect(text.match(/Best \d12/g)).toHaveLength(count);
    expect(text.match(/Continue/g)).toHaveLength(Math.ceil(count / 2));
  });

  it('moves its frame through every card, with a saved run or without', async () => {
    const seat = await takeSeat('', { alter: withGames(5) });
    const frames = [RIGHT, RIGHT, RIGHT, RIGHT, LEFT].map((key) => {
      seat.send(key);
      return seat.find('┏')[0];
    });
    expect(frames).toEqual([16, 32, 48, 64, 48]);
  });
});

describe('the title screen', () => {
  it('starts on the first button, and goes round by arrows and by Tab', async () => {
    const seat = await takeSeat('bricks');
    expect(seat.focus()).toBe('New Game');
    seat.send(DOWN, '\t', '\t', '\x1b[Z');
    expect(seat.focus()).toBe('High Scores');
  });

  it('takes a name without setting off a shortcut', async () => {
    const seat = await takeSeat('bricks');
    seat.send(UP, 'Mum q', LEFT, '\x7f', '\x1b[200~ 猫\x1b\r\x1b[201~');
    expect(seat.cabinet.settings).toMatchObject({ player: 'Mum 猫q', bell: false });
  });

  it('is not typed into by a paste that has no field to go to', async () => {
    const seat = await takeSeat('bricks');
    seat.send('\x1b[200~m\r\x1b[201~');
    expect(seat.cabinet.address).toBe('bricks');
    expect(seat.cabinet.settings.bell).toBe(false);
  });

  it('keeps typing when the mouse is nudged', async () => {
    const seat = await takeSeat('bricks');
    seat.send(UP, 'A');
    seat.mouse(35, ...seat.find('Settings'));
    seat.send('l');
    expect(seat.cabinet.settings.player).toBe('Al');
  });

  it('takes no click that is released elsewhere', async () => {
    const seat = await takeSeat('bricks');
    seat.mouse(0, ...seat.find('Settings'));
    seat.mouse(0, ...seat.find('Controls'), 'm');
    expect(seat.cabinet.address).toBe('bricks');
  });
});

describe('a dialog', () => {
  it('returns the focus to where it was', async () => {
    const seat = await takeSeat('bricks/play/pause');
    seat.send(DOWN, DOWN, '\r');
    expect(seat.text()).toContain('BRICKS');
    seat.send(ESC);
    expect(seat.focus()).toBe('How to Play');
  });

  it('scrolls by arrows, by the wheel and by its bar', async () => {
    const seat = await takeSeat('bricks/help');
    const top = seat.find('BRICKS')[1];
    seat.send(DOWN);
    seat.mouse(65, 40, 10);
    expect(seat.find('BRICKS')[1]).toBe(top - 4);
    expect(seat.text()).not.toContain('Paddle Grab');
    seat.click('▼');
    expect(seat.text()).toContain('Paddle Grab');
  });

  it('scrolls to the control that has the focus, and hides the rest from the mouse', async () => {
    const press = vi.fn();
    const blocks = Array.from(
      { length: 40 },
      (_, n) => ({ kind: 'button', id: `${n}`, label: `No. ${n}`, press }) as const,
    );
    const seat = await takeSeat('bricks', { alter: showing({ blocks }) });
    seat.send(DOWN.repeat(30));
    expect(seat.focus()).toBe('No. 30');
    seat.mouse(0, 10, 1);
    seat.mouse(0, 10, 1, 'm');
    expect(press).not.toHaveBeenCalled();
  });

  it('sets a toggle and a slider by keys and by mouse', async () => {
    const seat = await takeSeat('bricks/settings');
    seat.send(' ', DOWN.repeat(4), LEFT, LEFT);
    expect(seat.cabinet.settings).toMatchObject({ bell: true, speed: 80 });
    seat.click('Terminal bell');
    seat.click('━');
    expect(seat.cabinet.settings).toMatchObject({ bell: false, speed: 50 });
  });

  it('rebinds to any key, an arrow too', async () => {
    const seat = await takeSeat('bricks/controls');
    seat.send('\r', UP);
    expect(seat.text()).toMatch(/Move left.*► +Up/);
  });

  it('keeps the chosen tab in view among many', async () => {
    const options = Array.from({ length: 12 }, (_, n) => ({ id: `${n}`, label: `Board number ${n}` }));
    let chosen = '0';
    const choose = (id: string) => {
      chosen = id;
    };
    const alter = (display: Display) =>
      showing({ header: { kind: 'choice', shape: 'tabs', id: 'tabs', label: '', options, chosen, choose } })(
        display,
      );
    const seat = await takeSeat('bricks', { alter });
    seat.send(RIGHT.repeat(9));
    expect(seat.focus()).toBe('Board number 9');
    seat.click('number 10');
    expect(chosen).toBe('10');
    expect(seat.text()).toMatch(/« +Board number 9 +► Board number 10 +Board number 11 +│/);
    seat.click('«');
    expect(seat.focus()).toBe('Board number 8');
    expect(seat.text()).toMatch(/Board number 9 +»/);
  });

  it.each([
    [20, undefined],
    [8, 'A detail that is long enough to need a second line of its own.'],
  ])('scrolls a list of %i options beside an aside that stays', async (count, detail) => {
    const options = Array.from({ length: count }, (_, n) => ({ id: `${n}`, label: `No. ${n}.`, detail }));
    let chosen = '0';
    const choose = (id: string) => {
      chosen = id;
    };
    const alter = (display: Display) =>
      showing({
        aside: [{ kind: 'text', text: 'Aside' }],
        blocks: [{ kind: 'choice', shape: 'list', id: 'list', label: '', options, chosen, choose }],
        buttons: [{ kind: 'button', id: 'play', label: 'Start', press() {} }],
      })(display);
    const seat = await takeSeat('bricks', { alter });
    for (const { label } of options) {
      const [, y] = seat.find(`► (●) ${label}`);
      if (detail) expect(seat.look().lines()[y + 2]).toContain('its own.');
      expect(seat.find('Aside')[1]).toBe(2);
      seat.send(DOWN);
    }
    expect(seat.focus()).toBe('Start');
    seat.send('\x1b[H', UP);
    expect(seat.focus()).toBe(`(●) No. ${count - 1}.`);
  });

  it('widens for its title', async () => {
    const title = 'A title that is much too long for a small window';
    const seat = await takeSeat('bricks', { alter: showing({ size: 'small', title }) });
    expect(seat.text()).toContain(title);
  });

  it('shows the longest name whole in a table of scores, with its date beneath', async () => {
    const columns = [
      { title: 'Name', align: 'grows' },
      { title: 'Date', align: 'left' },
      { title: 'Score', align: 'right' },
    ] as const;
    const names = ['W'.repeat(MAX_NAME_LENGTH), 'Al'];
    const rows = names.map((name) => ({ cells: [name, '2030-01-02', '7'], isMarked: false }));
    const aside = [{ kind: 'text', text: 'Aside' }] as const;
    const alter = showing({ aside, blocks: [{ kind: 'table', columns, rows }] });
    const text = (await takeSeat('bricks', { alter })).text();
    expect(text).toMatch(new RegExp(`${names[0]} +7.*\\n.*│ +2030-01-02 +│`));
    expect(text).toMatch(/Al +2030-01-02 +7/);
  });

  it('lines a table up around wide characters, and shows no control character', async () => {
    const columns = [
      { title: 'Name', align: 'grows' },
      { title: 'Score', align: 'right' },
    ] as const;
    const rows = ['猫'.repeat(50), 'a\x1b[2Jb'].map((name) => ({ cells: [name, '7'], isMarked: false }));
    const seat = await takeSeat('bricks', { alter: showing({ blocks: [{ kind: 'table', columns, rows }] }) });
    const [x, y] = seat.find('Score  ');
    const { chars, width } = seat.look();
    expect([1, 2].map((row) => chars[(y + row) * width + x + 4])).toEqual(['7', '7']);
    expect(seat.text()).toContain('a[2Jb');
  });
});

describe.each(['margin', 'bars'] as const)('play, laid out with %s', (layout) => {
  it('shows five effects with their time, and marks the one that is ending', async () => {
    const text = (await takeSeat('bricks/play', { layout, alter: withEffects(5) })).text();
    for (const time of ['!2s', '5s', '8s', '11s', '14s']) expect(text).toContain(time);
  });

  it("presses the game's buttons, File and pause by mouse", async () => {
    const press = vi.fn();
    const seat = await takeSeat('bricks/play', { layout, alter: withEffects(0, press) });
    seat.click('Zap');
    expect(press).toHaveBeenCalledOnce();
    seat.click('File ▼');
    expect(seat.focus()).toBe('New Game');
    seat.click('Lives');
    seat.click('┃┃');
    expect(seat.text()).toContain('Paused');
  });
});

describe('play', () => {
  it('opens the File menu on Tab', async () => {
    const seat = await takeSeat('bricks/play');
    seat.send('\t');
    expect(seat.cabinet.display().dialog?.id).toBe('file');
  });

  it('leaves File unlit once its menu has closed', async () => {
    const seat = await takeSeat('bricks/play');
    const [x] = seat.find('File ▼');
    const unlit = seat.look().papers[x];
    seat.click('File ▼');
    seat.click('Lives');
    expect(seat.look().papers[x]).toBe(unlit);
  });

  it('shows a key until it is first used', async () => {
    const seat = await takeSeat('bricks/play');
    expect(seat.text()).toContain('A D Move');
    seat.send('a');
    expect(seat.text()).not.toContain('A D Move');
  });

  it('pauses when the terminal loses the focus', async () => {
    const seat = await takeSeat('bricks/play');
    seat.send('\x1b[O');
    expect(seat.text()).toContain('Paused');
  });

  it('loses frames and no ticks while the link has no room', async () => {
    const seat = await takeSeat('bricks/play');
    seat.send(' ');
    expect(seat.text()).toContain('Time 0:00');
    seat.link.hasRoom = false;
    expect(seat.look(125).lines()[0]).toContain('Time 0:00');
    seat.link.hasRoom = true;
    expect(seat.text()).toContain('Time 0:02');
  });
});

it('keeps notices at the foot, but off the paddle', async () => {
  const seat = await takeSeat('bricks');
  seat.cabinet.notify('First');
  seat.cabinet.notify('Second');
  expect([seat.find('First')[1], seat.find('Second')[1]]).toEqual([22, 23]);
  await seat.cabinet.visit('bricks/play');
  expect(seat.find('First')[1]).toBe(1);
});

it('fades a new screen in', async () => {
  const seat = await takeSeat('bricks/play');
  seat.look();
  await seat.cabinet.visit('');
  const barAt = (frames: number) => seat.look(frames).papers.at(-1) ?? 0;
  expect(barAt(1)).toBeLessThan(barAt(12));
});
