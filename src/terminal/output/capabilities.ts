import type { Capabilities, ColourDepth } from '../../draw/cells/capabilities.ts';

type Environment = Readonly<Record<string, string | undefined>>;

/** As Node and most tools read `FORCE_COLOR`. */
const FORCED_DEPTHS: Readonly<Record<string, ColourDepth>> = { 0: 'none', 1: '16', 2: '256', 3: 'true' };
/** These keep their `TERM` over SSH, where `COLORTERM` is lost. */
const TRUE_COLOUR_TERMS = /direct|truecolor|kitty|ghostty|alacritty|wezterm|foot/;
const COLOURLESS_TERMS = /^(dumb|vt\d+)|-m(ono)?$/;

export function detectCapabilities(env: Environment, platform: string): Capabilities {
  const isWindows = platform === 'win32';
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  // Containers and Windows often name no locale, while their terminals read UTF-8 all the same.
  const isUnicode = locale ? /utf-?8/i.test(locale) : !COLOURLESS_TERMS.test(env.TERM ?? '');
  return { colours: detectDepth(env, isWindows), isUnicode };
}

/** The player has chosen the colours, so a slow link takes none away. */
export function areColoursForced(env: Environment): boolean {
  return FORCED_DEPTHS[env.FORCE_COLOR ?? ''] !== undefined;
}

function detectDepth(env: Environment, isWindows: boolean): ColourDepth {
  const term = env.TERM ?? '';
  if (env.NO_COLOR) return 'none';
  const forced = FORCED_DEPTHS[env.FORCE_COLOR ?? ''];
  if (forced) return forced;
  if (COLOURLESS_TERMS.test(term)) return 'none';
  if (/truecolor|24bit/.test(env.COLORTERM ?? '') || TRUE_COLOUR_TERMS.test(term) || isWindows) return 'true';
  // tmux takes 256 colours whatever it calls itself, and fits them to the terminal outside.
  return term.includes('256') || env.TMUX ? '256' : '16';
}
