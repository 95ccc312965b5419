// The library as a program that has installed the package sees it.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/root.js';
import { programPath } from '../support/terminal.ts';
import { newDesk } from './desk.ts';

const manual = (name: string) => readFileSync(join(ROOT, 'docs', name), 'utf8');
const exampleIn = (name: string) => /```js\n(.*?)```/s.exec(manual(name))[1];

function installed() {
  const desk = newDesk();
  desk.write('node_modules/pentacade/package.json', readFileSync(join(ROOT, 'package.json')));
  symlinkSync(dirname(dirname(programPath())), desk.path('node_modules/pentacade/dist'), 'junction');
  const node = (...args: string[]) =>
    spawnSync(process.execPath, args, { cwd: desk.folder, encoding: 'utf8' });
  return { ...desk, node };
}

test("Outpost's example prints what its comments say", () => {
  const project = installed();
  const example = exampleIn('outpost-api.md');
  project.write('example.mjs', example);
  const promised = [...example.matchAll(/; \/\/ (.+)/g)].map(([, line]) => `${line}\n`);
  expect(promised).toHaveLength(4);
  expect(project.node('--preserve-symlinks', 'example.mjs')).toMatchObject({
    stderr: '',
    stdout: promised.join(''),
  });
});

test('the manual names every export of pentacade/outpost', () => {
  const project = installed();
  project.write('names.mjs', "console.log(Object.keys(await import('pentacade/outpost')).join());");
  const names = project.node('--preserve-symlinks', 'names.mjs').stdout.trim().split(',');
  expect(names).toContain('spawn');
  expect(names.filter((name) => !manual('outpost-api.md').includes(`\`${name}`))).toEqual([]);
});

test('its types know which components an entity has', () => {
  const project = installed();
  project.write(
    'typed.mts',
    `import { createWorld, entitiesWith, makePowerUp } from 'pentacade/outpost';
    for (const entity of entitiesWith(createWorld(), 'health')) entity.health.current += entity.player.lives;
    makePowerUp('speed');`,
  );
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--lib', 'es2023'];
  const { stdout } = project.node(join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'typed.mts');
  expect(stdout.trim().split('\n')).toEqual([
    expect.stringContaining("'entity.player' is possibly 'null'"),
    expect.stringContaining('\'"speed"\' is not assignable'),
  ]);
});
