import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KEYS, programPath, type TerminalSession } from '../support/terminal.ts';
import { launch, launchRun, PLAY } from './launch.ts';

function expectModes(terminal: TerminalSession, areOurs: boolean) {
  expect(new Set(Object.values(terminal.modes()))).toEqual(new Set([areOurs]));
  const count = (sequence: string) => terminal.output.split(sequence).length - 1;
  expect(count('\x1b[>31u') - count('\x1b[<u')).toBe(Number(areOurs));
}

describe.concurrent('the terminal is given back', () => {
  it('on Quit', async (context) => {
    const terminal = launch(context);
    await terminal.waitFor('Q Quit');
    expectModes(terminal, true);
    terminal.send('q');
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
    expectModes(terminal, false);
  });

  it.for([KEYS.ctrlC, '\x1b[99;5u'])('on Ctrl+C sent as %j', async (keys, context) => {
    const terminal = await launchRun(context);
    terminal.send(keys);
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 0 });
    expectModes(terminal, false);
  });

  it.for(['SIGTERM', 'SIGHUP', 'SIGINT'] as const)('on %s', async (signal, context) => {
    const terminal = await launchRun(context);
    terminal.signal(signal);
    expect(await terminal.waitForExit()).toMatchObject({ signal: constants.signals[signal] });
    expectModes(terminal, false);
  });

  it('on a crash, whose reason is left on the screen', async (context) => {
    const fault = "process.on('SIGUSR2', () => { throw new Error('planted fault'); })";
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}` };
    const terminal = await launchRun(context, { env });
    terminal.signal('SIGUSR2');
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 1 });
    expectModes(terminal, false);
    expect(terminal.text()).toContain('planted fault');
  });

  it('on Ctrl+Z, and taken again on fg', async (context) => {
    const env = { PS1: 'ready> ', NODE: process.execPath, PROGRAM: programPath() };
    const shell = launch(context, { command: ['/bin/sh', '-i'], env });
    shell.send(`"$NODE" "$PROGRAM" ${PLAY.join(' ')}\r`);
    await shell.waitFor('to launch');
    shell.send(KEYS.ctrlZ);
    await shell.waitFor(/Stopped|Suspended/);
    expectModes(shell, false);
    shell.send('stty -a\r');
    await shell.waitFor(/\sicanon/);

    shell.send('fg\r');
    await shell.waitFor('Paused');
    expectModes(shell, true);
    shell.send(KEYS.ctrlC);
    await shell.waitUntil(() => !shell.modes().alternateScreen, 'the shell');
    expectModes(shell, false);
  });
});

describe.concurrent('a start that fails before the first frame says why, and ends', () => {
  it.for([[['play', 'bricks']], [PLAY]])('on a bad file in the folder: %j', async ([args], context) => {
    const cwd = mkdtempSync(join(tmpdir(), 'pentacade-'));
    context.onTestFinished(() => rmSync(cwd, { recursive: true }));
    writeFileSync(join(cwd, 'brick_layout.txt'), '..0..\n');
    const terminal = launch(context, { args, cwd });
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 1 });
    expect(terminal.text()).toContain('brick_layout.txt: line 1, column 3');
    expectModes(terminal, false);
  });

  it('when the terminal refuses raw mode', async (context) => {
    const fault = "process.stdin.setRawMode = () => { throw new Error('planted fault'); }";
    const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}` };
    const terminal = launch(context, { env });
    expect(await terminal.waitForExit()).toMatchObject({ exitCode: 1 });
    expect(terminal.text()).toContain('planted fault');
    expectModes(terminal, false);
  });
});
