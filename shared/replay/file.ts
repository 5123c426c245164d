import { strFromU8, strToU8 } from 'fflate';
import { mixHash } from '../math/random.ts';
import { damaged, ReplayError } from './errors.ts';
import { headerSchema, type ReplayHeader } from './header.ts';

// The container. docs/replays.md has its layout.

/** Raise it when the layout, the header or the input log changes, and go on reading the versions before. */
export const FORMAT_VERSION = 2;
export const MAX_REPLAY_BYTES = 12 * 1024 * 1024;
/** Room for two hours of eight players. With a segment's fixed size, it bounds the work that a file can ask for. */
const MAX_SEGMENTS = 512;
const MAX_PART_BYTES = 96 * 1024;

const MAGIC = strToU8('WMREPLAY');
const WORD_BYTES = 4;
const VERSION_AT = MAGIC.length;
const LENGTH_AT = VERSION_AT + WORD_BYTES;
const CHECKSUM_AT = LENGTH_AT + WORD_BYTES;
const PARTS_AT = CHECKSUM_AT + WORD_BYTES;

export interface Replay {
  readonly header: ReplayHeader;
  /** The input log, each segment deflated by itself. */
  readonly segments: readonly Uint8Array[];
}

export function encodeReplay({ header, segments }: Replay): Uint8Array<ArrayBuffer> {
  const parts = [strToU8(JSON.stringify(header)), ...segments];
  const bytes = new Uint8Array(parts.reduce((length, part) => length + WORD_BYTES + part.length, PARTS_AT));
  const view = new DataView(bytes.buffer);
  let at = PARTS_AT;
  for (const part of parts) {
    view.setUint32(at, part.length);
    bytes.set(part, at + WORD_BYTES);
    at += WORD_BYTES + part.length;
  }
  bytes.set(MAGIC);
  view.setUint32(VERSION_AT, FORMAT_VERSION);
  view.setUint32(LENGTH_AT, bytes.length);
  view.setUint32(CHECKSUM_AT, checksumOf(view));
  return bytes;
}

/** Call it with a file's size before reading the file. */
export function checkReplaySize(byteCount: number): void {
  if (byteCount <= MAX_REPLAY_BYTES) return;
  throw new ReplayError('oversized', `The file is larger than any replay (${MAX_REPLAY_BYTES / 1024 / 1024} MB).`);
}

/** Checks the container and reads the header. It simulates and inflates nothing, and needs no game. */
export function decodeReplay(bytes: Uint8Array): Replay {
  checkReplaySize(bytes.length);
  if (MAGIC.some((byte, at) => bytes[at] !== byte)) {
    throw new ReplayError('foreign', 'The file is not a Wingmates replay.');
  }
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (bytes.length < PARTS_AT) throw truncated();
  const version = view.getUint32(VERSION_AT);
  if (version > FORMAT_VERSION) {
    throw new ReplayError('newer-format', `The replay is in format ${version}, which needs a newer Wingmates.`);
  }
  if (bytes.length < view.getUint32(LENGTH_AT)) throw truncated();
  const isIntact = bytes.length === view.getUint32(LENGTH_AT) && checksumOf(view) === view.getUint32(CHECKSUM_AT);
  if (version < 1 || !isIntact) throw damaged('its checksum is wrong');

  const [header = new Uint8Array(), ...segments] = splitParts(bytes, view);
  return { header: parseHeader(header), segments };
}

function splitParts(bytes: Uint8Array, view: DataView): Uint8Array[] {
  const parts: Uint8Array[] = [];
  for (let at = PARTS_AT; at < bytes.length; ) {
    const start = at + WORD_BYTES;
    if (start > bytes.length) throw damaged('it has stray bytes at the end');
    at = start + view.getUint32(at);
    if (at > bytes.length || at - start > MAX_PART_BYTES) throw damaged('one of its parts is too long');
    if (parts.length > MAX_SEGMENTS) throw damaged('it is longer than any match');
    parts.push(bytes.subarray(start, at));
  }
  return parts;
}

function parseHeader(json: Uint8Array): ReplayHeader {
  try {
    return headerSchema.parse(JSON.parse(strFromU8(json)));
  } catch {
    throw damaged('its header cannot be read');
  }
}

function checksumOf(file: DataView): number {
  let hash = 0;
  let at = PARTS_AT;
  for (; at + WORD_BYTES <= file.byteLength; at += WORD_BYTES) hash = mixHash(hash, file.getInt32(at));
  for (; at < file.byteLength; at++) hash = mixHash(hash, file.getUint8(at));
  return hash;
}

function truncated(): ReplayError {
  return new ReplayError('truncated', 'The replay is cut short. Download it again.');
}
