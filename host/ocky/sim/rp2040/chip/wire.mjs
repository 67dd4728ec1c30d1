// The simulator's messages, on standard input and output. See ../../backends.py.
import { readSync, writeSync } from 'node:fs';

const NOTHING = Buffer.alloc(0);
const MOST_HELD = 1 << 16;
const chunk = Buffer.alloc(1 << 16);
let unread = NOTHING;
let unsent = [];
let unsentBytes = 0;

/** Blocks, even on a pipe that the parent left non-blocking. A closed pipe is a power cut. */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if (['EOF', 'EPIPE', 'ECONNRESET'].includes(error.code)) process.exit(0);
      if (error.code !== 'EAGAIN' && error.code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function readMore() {
  const count = patiently(() => readSync(0, chunk));
  if (!count) process.exit(0);
  unread = Buffer.concat([unread, chunk.subarray(0, count)]);
}

export function receive() {
  while (!unread.includes('\n')) readMore();
  const start = unread.indexOf('\n') + 1;
  const [name, ...words] = unread.toString('latin1', 0, start).trim().split(' ');
  const numbers = words.map(Number);
  const end = start + numbers.pop();
  while (unread.length < end) readMore();
  const payload = unread.subarray(start, end);
  unread = unread.subarray(end);
  return { name, numbers, payload };
}

export function send(words, payload = NOTHING) {
  const line = Buffer.from(`${words.join(' ')} ${payload.length}\n`);
  unsent.push(line, payload);
  unsentBytes += line.length + payload.length;
  if (unsentBytes > MOST_HELD) flush();
}

export function flush() {
  const all = Buffer.concat(unsent);
  unsent = [];
  unsentBytes = 0;
  for (let done = 0; done < all.length; ) done += patiently(() => writeSync(1, all, done));
}
