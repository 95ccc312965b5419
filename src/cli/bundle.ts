// Where the build leaves the program, for the launcher to find it.

/** Holds the program in parts. Each is one function expression, which takes what a CommonJS module would. */
export const PARTS_FOLDER = 'parts';

export const FIRST_PART = 'main';

/** The first part of a thread that plays bots' runs, and the file beside the command that launches it. */
export const THREAD_PART = 'thread';
export const THREAD_LAUNCHER = 'thread.js';

/** The same for a thread in which the server verifies replays. */
export const VERIFIER_PART = 'verifier';
export const VERIFIER_LAUNCHER = 'verifier.js';

/** Compiled code suits only the Node that made it. Any other compiles the part for itself. */
export const BYTECODE_SUFFIX = `.${process.version}-${process.platform}-${process.arch}.bytecode`;
