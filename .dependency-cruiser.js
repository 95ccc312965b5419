// The layers of src/, and what each may import. `npm run check:layers` enforces them.

/** `$1` is the game's id, where the importer is part of a game. */
const OWN_GAME = 'games/$1/';
const TESTS = '\\.(test|fixture)\\.tsx?$';
const CATALOGUE = 'games/[^/]+$';
const ANY_RULES = 'games/[^/]+/rules/';
const BELOW_GAMES = ['engine/', 'draw/', 'formats/', 'cartridge/', 'steering/'];
const BELOW_CABINET = [...BELOW_GAMES, 'replay/', CATALOGUE];

/** Packages aside, a layer imports only what its row lists. */
const LAYERS = [
  ['engine/', ['engine/']],
  ['draw/', ['draw/', 'engine/']],
  ['formats/', ['formats/']],
  ['replay/', ['replay/', 'engine/']],
  ['cartridge/', ['cartridge/', 'engine/', 'draw/']],
  ['steering/', ['steering/', 'cartridge/', 'engine/']],
  ['starter/', ['starter/', 'cartridge/', 'draw/', 'engine/']],
  ['games/([^/]+)/rules/', [`${OWN_GAME}rules/`, 'engine/']],
  ['games/([^/]+)/', [OWN_GAME, 'starter/', ...BELOW_GAMES]],
  [CATALOGUE, ['games/', 'cartridge/', 'draw/', 'engine/']],
  ['cabinet/', ['cabinet/', ...BELOW_CABINET]],
  ['terminal/', ['terminal/', 'cabinet/', ...BELOW_CABINET]],
  ['web/', ['web/', 'cabinet/', ...BELOW_CABINET]],
  ['server/', ['server/', 'replay/', 'engine/', ANY_RULES]],
  ['library/', ['library/', 'replay/', ...BELOW_GAMES, 'games/no-files', 'games/[^/]+/(rules|files)/']],
  ['index\\.ts$', ['library/']],
];

/** The parts of a game that load separately, and so never import each other. */
const GAME_PARTS = ['files/', 'bot/', 'canvas/', 'cells/'];

const inSource = (patterns) => patterns.map((pattern) => `^src/${pattern}`);

/** Tests may import what they like. */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { ...from, pathNot: [TESTS, from.pathNot ?? []].flat() }, to };
}

export default {
  forbidden: [
    ...LAYERS.map(([layer, allowed]) =>
      forbid(
        `${layer} may import only ${allowed.join(' ')}`,
        { path: inSource([layer]) },
        { path: '^src/', pathNot: inSource(allowed) },
      ),
    ),
    forbid(
      'every folder of src/ needs a row in LAYERS',
      { path: '^src/', pathNot: inSource(['cli/', ...LAYERS.map(([layer]) => layer)]) },
      {},
    ),
    ...GAME_PARTS.map((part) =>
      forbid(
        `only the catalogue loads a game's ${part}`,
        { path: '^src/games/[^/]+/', pathNot: `^src/games/[^/]+/${part}` },
        { path: `^src/games/[^/]+/${part}` },
      ),
    ),
    forbid(
      'a replay must outlive every upgrade, so rules import no package',
      { path: inSource(['engine/', ANY_RULES]) },
      { pathNot: '^src/' },
    ),
    forbid(
      'the cartridge contract is types only',
      { path: '^src/cartridge/' },
      { dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      "code that runs in the browser cannot use Node's modules",
      { path: '^src/', pathNot: inSource(['cli/', 'terminal/', 'server/']) },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'the product imports no test, benchmark or script',
      { path: '^src/' },
      { path: ['^(test|bench|scripts)/', TESTS] },
    ),
    forbid(
      'no cycles at run time',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only', 'dynamic-import'] } },
    ),
    forbid('every import must be found', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
