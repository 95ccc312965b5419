/** A copy that shares nothing with the run, and is just what a program would parse from `gym`'s line. */
export function detached<Data extends object>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}
