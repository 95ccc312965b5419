// Where the build leaves the program, for the launcher to find it.

/** One function expression, which takes `require` and `__filename` as a CommonJS module would. */
export const BUNDLE_FILE = 'program.js';

/** Compiled code suits only the Node that made it. Any other compiles the bundle for itself. */
export const BYTECODE_FILE = `program-${process.version}-${process.platform}-${process.arch}.bytecode`;
