// Runs one script in each JavaScript engine. The script's value is a promise of text.
import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { runInThisContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { launchBrowser } from '../support/browser.ts';

/** A bare engine has only the language, and UTF-8 is all else that reading a replay needs. */
const TEXT_CODERS = `
  globalThis.TextEncoder = class {
    encode = (text) => Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
  };
  globalThis.TextDecoder = class {
    decode = (bytes) => decodeURIComponent(escape(String.fromCharCode(...bytes)));
  };
`;

export function inNode(script: string): Promise<string> {
  return runInThisContext(script);
}

export async function inChromium(script: string): Promise<string> {
  const browser = await launchBrowser();
  try {
    return await (await browser.newPage()).evaluate(script);
  } finally {
    await browser.close();
  }
}

export async function inQuickJs(script: string): Promise<string> {
  const context = (await getQuickJS()).newContext();
  const promise = context.unwrapResult(context.evalCode(TEXT_CODERS + script));
  context.runtime.executePendingJobs();
  return context.getString(context.unwrapResult(context.getPromiseState(promise)));
}

export async function inJavaScriptCore(script: string): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'pentacade-jsc-'));
  try {
    const path = join(folder, 'script.js');
    await writeFile(path, `${TEXT_CODERS}${script}.then(print, print);`);
    return (await promisify(execFile)('jsc', [path])).stdout;
  } finally {
    await rm(folder, { recursive: true });
  }
}
