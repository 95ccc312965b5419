// The library as a program that has installed the package sees it.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { examplesIn, manual, tableUnder } from '../support/manual.ts';
import { programPath } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

const DIST = dirname(dirname(programPath()));

function installed() {
  const desk = newDesk();
  desk.write('node_modules/pentacade/package.json', readFileSync(join(ROOT, 'package.json')));
  symlinkSync(DIST, desk.path('node_modules/pentacade/dist'), 'junction');
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: desk.folder, encoding: 'utf8' });
  return { ...desk, node };
}

function declaredIn(file: string): string[] {
  return readFileSync(join(DIST, 'lib/types', file), 'utf8').match(/\w+(?=,| })/g);
}

test("Outpost's example prints what its comments say", () => {
  const project = installed();
  const example = examplesIn('outpost-api.md')[0];
  project.write('example.mjs', example);
  const promised = [...example.matchAll(/; \/\/ (.+)/g)].map(([, line]) => `${line}\n`);
  expect(promised).toHaveLength(4);
  expect(project.node('--preserve-symlinks', 'example.mjs')).toMatchObject({
    stderr: '',
    stdout: promised.join(''),
  });
});

test('the manual names every export of pentacade/outpost, types included', () => {
  const project = installed();
  project.write('names.mjs', "console.log(Object.keys(await import('pentacade/outpost')).join());");
  const names = project.node('--preserve-symlinks', 'names.mjs').stdout.trim().split(',');
  const declared = declaredIn('games/outpost/rules/api.d.ts');
  expect(declared).toEqual(expect.arrayContaining([...names, 'spawn', 'World']));
  const named = manual('outpost-api.md').match(/(?<=`)\w+(?=[`(])/g);
  expect(declared.filter((name) => !named.includes(name))).toEqual([]);
});

test("the library's example plays a game to its end, and saves it", () => {
  const project = installed();
  project.write('example.mjs', examplesIn('bots.md')[1]);
  const played = project.node('--preserve-symlinks', 'example.mjs');
  const [{ score, outcome }] = project.json('verify', 'sprint.replay');
  expect(played).toMatchObject({ stderr: '', stdout: `Scored ${score}\n` });
  expect(outcome).not.toBe('unfinished');
});

test('the manual lists exactly the exports of pentacade, types included', () => {
  const exported = declaredIn('index.d.ts');
  const listed = tableUnder('Export', manual('bots.md')).flatMap(([names]) => names.match(/(?<=`)\w+/g));
  expect(exported).toContain('createGym');
  expect(listed.sort()).toEqual(exported.sort());
});

test("the types know each game's fields, and which components an entity has", () => {
  const project = installed();
  project.write(
    'bot.mts',
    `import { type Bot, createGym } from 'pentacade';
    const bot: Bot<'bricks'> = ({ wall }, { tick }) => ({ x: wall.rows[0].length + tick });
    createGym('maze').reset().observation.paddle;
    createGym('lolo').step({ action: 1, column: 2 });
    createGym('pong');`,
  );
  project.write(
    'typed.mts',
    `import { createWorld, entitiesWith, makePowerUp } from 'pentacade/outpost';
    for (const entity of entitiesWith(createWorld(), 'health')) entity.health.current += entity.player.lives;
    makePowerUp('speed');`,
  );
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023'];
  const { stdout } = project.node(
    join(ROOT, 'node_modules/typescript/bin/tsc'),
    ...flags,
    'bot.mts',
    'typed.mts',
  );
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringContaining("'paddle' does not exist"),
    expect.stringContaining("'column' does not exist"),
    expect.stringContaining('\'"pong"\' is not assignable'),
    expect.stringContaining("'entity.player' is possibly 'null'"),
    expect.stringContaining('\'"speed"\' is not assignable'),
  ]);
});
