import { plainBraille } from '../../draw/cells/braille.ts';

/** Each plain character, and those it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─╌┄–—−▔╴╶',
  '=': '━═▬≡╸╺',
  '|': '│┃║╎┆▏▎▕╵╷╹╻',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛┣┫┳┻╋╔╗╚╝✚',
  '#': '█▓▪■▅▙▛▜▟',
  // Square, so that with `"` and `#` large letters hold together, and an edge is not taken for a ball.
  m: '▄',
  ':': '░▒',
  '[': '▐',
  ']': '▌▍',
  _: '▁▂▃',
  '"': '▀“”',
  "'": '▘▝‘’°˙',
  '.': '▖▗·…∙',
  o: '○◦◇□☆',
  '*': '•★✦✧✶✱✸◆♦¤',
  '@': '●◉',
  '&': '♥',
  '%': '♣',
  $: '♠',
  C: '☾',
  H: '⬢',
  W: '♛',
  '>': '►▶▸→›»',
  '<': '◄◀◂←‹«',
  '^': '▲△▴↑',
  v: '▼▽▾↓✓',
  x: '×✕✗╳',
  '/': '╱▞',
  '\\': '╲▚',
  '~': '≈',
};

const PLAIN_BY_CHAR = new Map(
  Object.entries(STAND_INS).flatMap(([plain, chars]) => [...chars].map((char) => [char, plain] as const)),
);

/** One ASCII character for what a cell holds. A letter loses its accent; what has no likeness is a `?`. */
export function toAscii(char: string): string {
  const [base = '?'] = char.normalize('NFKD');
  return PLAIN_BY_CHAR.get(char) ?? plainBraille(char) ?? (base >= ' ' && base <= '~' ? base : '?');
}
