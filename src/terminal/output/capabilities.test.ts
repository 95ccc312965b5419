import { expect, it } from 'vitest';
import { detectCapabilities } from './capabilities.ts';

it.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'xterm-kitty' }, 'true'],
  [{ TERM: 'tmux-256color' }, '256'],
  [{ TERM: 'screen', TMUX: 'a socket' }, '256'],
  [{ TERM: 'linux' }, '16'],
  [{ TERM: 'vt100' }, 'none'],
  [{ TERM: 'xterm', COLORTERM: 'truecolor', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'xterm', NO_COLOR: '' }, '16'],
  [{ TERM: 'xterm', FORCE_COLOR: '3' }, 'true'],
])('finds the colours of %j', (env, colours) => {
  expect(detectCapabilities(env, 'linux').colours).toBe(colours);
});

it.each([
  [{ LANG: 'en_AU.UTF-8' }, true],
  [{ LANG: 'en_AU.utf8', LC_ALL: 'C' }, false],
  [{ LC_CTYPE: 'de_DE.ISO-8859-1' }, false],
  [{ TERM: 'xterm' }, true],
  [{ TERM: 'vt220' }, false],
])('tells from %j whether Unicode can be shown', (env, isUnicode) => {
  expect(detectCapabilities(env, 'linux').isUnicode).toBe(isUnicode);
});
