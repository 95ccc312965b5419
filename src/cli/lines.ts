const LINE_FEED = 0x0a;

/** Stands for a line that passed the limit, and of which nothing was kept. */
export const TOO_LONG = Symbol('too long');

/** The lines of a stream, read no sooner than they are asked for. Unlike `readline`, it has a limit. */
export async function* linesOf(
  stream: AsyncIterable<Buffer>,
  maxBytes: number,
): AsyncGenerator<string | typeof TOO_LONG> {
  let pieces: Buffer[] = [];
  let bytes = 0;

  function gather(piece: Buffer): void {
    bytes += piece.length;
    if (bytes <= maxBytes) pieces.push(piece);
  }

  function takeLine(): string | typeof TOO_LONG {
    const line = bytes > maxBytes ? TOO_LONG : Buffer.concat(pieces).toString();
    pieces = [];
    bytes = 0;
    return line;
  }

  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end !== -1; end = chunk.indexOf(LINE_FEED, start)) {
      // Most lines come in one chunk, and need no gathering.
      if (bytes === 0 && end - start <= maxBytes) {
        yield chunk.toString('utf8', start, end);
      } else {
        gather(chunk.subarray(start, end));
        yield takeLine();
      }
      start = end + 1;
    }
    if (start < chunk.length) gather(chunk.subarray(start));
  }
  if (bytes > 0) yield takeLine();
}
