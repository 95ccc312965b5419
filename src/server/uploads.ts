import type { IncomingMessage } from 'node:http';
import { MEGABYTE } from '../replay/limits.ts';
import type { Allowance } from './allowance.ts';
import { busy, Denial } from './denial.ts';

export const MOST_UPLOAD_BYTES = MEGABYTE;
/** A replay is a few kilobytes, and the largest needs 35 kB a second. */
export const UPLOAD_MS = 30_000;
/** For all the bodies that are arriving at one time. */
const MOST_ARRIVING_BYTES = 64 * MEGABYTE;

function tooLarge(): Denial {
  return new Denial(413, `the server takes replays of up to ${MOST_UPLOAD_BYTES / MEGABYTE} MB`);
}

/** Takes in the bodies of requests, within bounds of size, time and memory. */
export class Uploads {
  private arrivingBytes = 0;

  constructor(
    private readonly allowance: Allowance,
    private readonly timeLimitMs: number,
  ) {}

  /** Room is paid for before it is filled, so an address cannot hold much by sending slowly. */
  async receive(request: IncomingMessage, network: string): Promise<Uint8Array> {
    const room = Number(request.headers['content-length'] ?? MOST_UPLOAD_BYTES);
    if (room > MOST_UPLOAD_BYTES) throw tooLarge();
    if (this.arrivingBytes + room > MOST_ARRIVING_BYTES) throw busy();
    this.allowance.take(network, room);
    this.arrivingBytes += room;
    try {
      const body = await readBody(request, room, this.timeLimitMs);
      this.allowance.refund(network, room - body.length);
      return body;
    } finally {
      this.arrivingBytes -= room;
    }
  }
}

/** Chunks are copied, not kept: a body sent a byte at a time would take a hundred times its size. */
function readBody(request: IncomingMessage, room: number, timeLimitMs: number): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const body = new Uint8Array(room);
    let length = 0;
    const timer = setTimeout(
      () => giveUp(new Denial(408, 'the replay took too long to arrive')),
      timeLimitMs,
    );

    function stopReading(): void {
      clearTimeout(timer);
      request.off('data', add).off('end', finish).off('close', brokenOff);
    }
    function giveUp(denial: Denial): void {
      stopReading();
      reject(denial);
    }
    function add(chunk: Uint8Array): void {
      if (length + chunk.length > room) {
        giveUp(tooLarge());
        return;
      }
      body.set(chunk, length);
      length += chunk.length;
    }
    function finish(): void {
      stopReading();
      resolve(length === room ? body : body.slice(0, length));
    }
    function brokenOff(): void {
      giveUp(new Denial(400, 'the connection was closed before the replay had arrived'));
    }
    request.on('data', add).on('end', finish).on('close', brokenOff);
  });
}
