// A process that stores runs until it is killed, printing the id of each that is acknowledged.
import { writeSync } from 'node:fs';
import { openStore } from './open.ts';

const [options, template] = process.argv.slice(2).map((argument) => JSON.parse(argument));
const RUNS_A_SENDER = 500;
const store = await openStore(options);

async function send(name: string): Promise<void> {
  for (let result = 0; result < RUNS_A_SENDER; result++) {
    const id = `${name}-${result}`;
    const run = { ...template, id, result, replay: Buffer.from(id) };
    await store.submit({ run, name, keyHash: name, receivedAt: new Date() });
    writeSync(process.stdout.fd, `${id}\n`);
  }
}

await Promise.all(['Ada', 'Bo', 'Cy'].map((name) => send(`${name}${process.pid}`)));
