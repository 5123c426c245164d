import { inflateSync } from 'fflate';
import type { Input, Intent } from '../protocol/input.ts';
import { SLOT_COUNT } from '../sim/world-view.ts';
import { damaged } from './errors.ts';

// The input log lists what was done to a match, in order, one byte for each operation. An input's fields go into columns
// of their own, with the target as a change from the seat's last one, so that deflate finds like next to like.
// A segment is: the number of operations (2 bytes), the operations, the input columns, and the values (4 bytes each).
// A `check` has a hash as its value, and a `rejoin` a seat's index.

/** The high half of an operation's byte. The low half is the seat's slot. */
export const Op = { input: 0x00, step: 0x10, check: 0x20, join: 0x30, leave: 0x40, stop: 0x50, rejoin: 0x60 } as const;
type ValueOp = typeof Op.check | typeof Op.rejoin;
const SLOT_MASK = 0x0f;

const Column = { lag: 0, buttons: 1, highBits: 2, lowX: 3, lowY: 4 } as const;
const COLUMN_COUNT = 5;
const COUNT_BYTES = 2;
const VALUE_BYTES = 4;
const OPS_PER_SEGMENT = 8192;
const MAX_SEGMENT_BYTES = COUNT_BYTES + OPS_PER_SEGMENT * (1 + COLUMN_COUNT);
/** A target has 12 bits and starts here, as on the wire. */
const MIN_TARGET = -1024;

/** A change, wrapped to 12 bits and folded so that small ones of either sign are small numbers. */
function fold(change: number): number {
  const wrapped = (change << 20) >> 20;
  return (wrapped << 1) ^ (wrapped >> 31);
}

function unfold(from: number, folded: number): number {
  return ((from - MIN_TARGET + ((folded >> 1) ^ -(folded & 1))) & 0xfff) + MIN_TARGET;
}

/** How many of each kind of item come before a place in a segment. */
type Position = Readonly<Record<'op' | 'input' | 'value', number>>;
const SEGMENT_START: Position = { op: 0, input: 0, value: 0 };

/** Fills one fixed buffer, and hands over a copy whenever it is full. Writing an input allocates nothing. */
export class InputLogWriter {
  private readonly ops = new Uint8Array(OPS_PER_SEGMENT);
  private readonly columns = new Uint8Array(OPS_PER_SEGMENT * COLUMN_COUNT);
  private readonly lastX = new Int16Array(SLOT_COUNT);
  private readonly lastY = new Int16Array(SLOT_COUNT);
  private values: number[] = [];
  private opCount = 0;
  private inputCount = 0;
  private chunks: Uint8Array[] | undefined;
  private chunkStart = SEGMENT_START;

  constructor(private readonly onSegment: (segment: Uint8Array) => void) {}

  write(op: number, slot = 0): void {
    this.ops[this.opCount++] = op | slot;
    if (this.opCount === OPS_PER_SEGMENT) this.flush();
  }

  writeInput(worldTick: number, slot: number, { tick, x, y, buttons }: Input): void {
    const { columns, lastX, lastY } = this;
    const changeX = fold(x - (lastX[slot] as number));
    const changeY = fold(y - (lastY[slot] as number));
    lastX[slot] = x;
    lastY[slot] = y;
    const row = this.inputCount++;
    columns[Column.lag * OPS_PER_SEGMENT + row] = worldTick - tick;
    columns[Column.buttons * OPS_PER_SEGMENT + row] = buttons;
    columns[Column.highBits * OPS_PER_SEGMENT + row] = ((changeX >> 8) << 4) | (changeY >> 8);
    columns[Column.lowX * OPS_PER_SEGMENT + row] = changeX;
    columns[Column.lowY * OPS_PER_SEGMENT + row] = changeY;
    this.write(Op.input, slot);
  }

  writeValue(op: ValueOp, value: number): void {
    this.values.push(value);
    this.write(op);
  }

  flush(): void {
    if (this.opCount === 0) return;
    this.cutChunk();
    const segment = this.copyFrom(SEGMENT_START);
    this.opCount = 0;
    this.inputCount = 0;
    this.values = [];
    this.chunkStart = SEGMENT_START;
    this.onSegment(segment);
  }

  /** What has been written since the last call, in the layout of segments. The first call only starts the collecting. */
  takeChunks(): Uint8Array[] {
    this.cutChunk();
    const { chunks = [] } = this;
    this.chunks = [];
    return chunks;
  }

  private cutChunk(): void {
    const { opCount, inputCount, values, chunkStart } = this;
    if (opCount > chunkStart.op) this.chunks?.push(this.copyFrom(chunkStart));
    this.chunkStart = { op: opCount, input: inputCount, value: values.length };
  }

  private copyFrom(first: Position): Uint8Array {
    const opCount = this.opCount - first.op;
    const inputCount = this.inputCount - first.input;
    const values = this.values.slice(first.value);
    const columnsAt = COUNT_BYTES + opCount;
    const valuesAt = columnsAt + inputCount * COLUMN_COUNT;
    const segment = new Uint8Array(valuesAt + values.length * VALUE_BYTES);
    const view = new DataView(segment.buffer);
    view.setUint16(0, opCount);
    segment.set(this.ops.subarray(first.op, this.opCount), COUNT_BYTES);
    for (let column = 0; column < COLUMN_COUNT; column++) {
      const start = column * OPS_PER_SEGMENT + first.input;
      segment.set(this.columns.subarray(start, start + inputCount), columnsAt + column * inputCount);
    }
    for (const [index, value] of values.entries()) view.setUint32(valuesAt + index * VALUE_BYTES, value);
    return segment;
  }
}

export type InputLogEntry =
  | { readonly op: typeof Op.input; readonly slot: number; readonly lagTicks: number; readonly intent: Intent }
  | { readonly op: ValueOp; readonly value: number }
  | { readonly op: typeof Op.step | typeof Op.join | typeof Op.leave | typeof Op.stop; readonly slot: number };

export type InputLog = Generator<InputLogEntry, undefined>;

/** Reads deflated segments, and holds one inflated at a time. */
export function readInputLog(segments: readonly Uint8Array[]): InputLog {
  return read(segments, inflateSegment);
}

/** Reads what `takeChunks` gave. */
export function readChunks(chunks: readonly Uint8Array[]): InputLog {
  return read(chunks, (chunk) => chunk);
}

function* read(segments: readonly Uint8Array[], unpack: (segment: Uint8Array) => Uint8Array): InputLog {
  const lastX = new Int16Array(SLOT_COUNT);
  const lastY = new Int16Array(SLOT_COUNT);
  for (const segment of segments) {
    const { view, ops, inputCount, columnsAt, valuesAt } = openSegment(unpack(segment));
    let row = 0;
    let valueCount = 0;
    const cell = (column: number): number => view.getUint8(columnsAt + column * inputCount + row);
    for (const byte of ops) {
      const op = byte & ~SLOT_MASK;
      const slot = byte & SLOT_MASK;
      if (op === Op.input) {
        const highBits = cell(Column.highBits);
        const x = unfold(lastX[slot] as number, ((highBits >> 4) << 8) | cell(Column.lowX));
        const y = unfold(lastY[slot] as number, ((highBits & 15) << 8) | cell(Column.lowY));
        lastX[slot] = x;
        lastY[slot] = y;
        yield { op, slot, lagTicks: cell(Column.lag), intent: { x, y, buttons: cell(Column.buttons) } };
        row++;
      } else if (op === Op.check || op === Op.rejoin) {
        yield { op, value: view.getUint32(valuesAt + VALUE_BYTES * valueCount++) };
      } else if (op === Op.step || op === Op.join || op === Op.leave || op === Op.stop) {
        yield { op, slot };
      } else {
        throw damaged('it holds an unknown operation');
      }
    }
  }
}

interface Segment {
  readonly view: DataView;
  readonly ops: Uint8Array;
  readonly inputCount: number;
  readonly columnsAt: number;
  readonly valuesAt: number;
}

function openSegment(bytes: Uint8Array): Segment {
  if (bytes.length > MAX_SEGMENT_BYTES) throw damaged('a part of it unpacks to more than any match records');
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const columnsAt = COUNT_BYTES + (bytes.length < COUNT_BYTES ? 0 : view.getUint16(0));
  const ops = bytes.subarray(COUNT_BYTES, columnsAt);
  const countOf = (op: number): number => ops.reduce((count, byte) => count + Number((byte & ~SLOT_MASK) === op), 0);
  const inputCount = countOf(Op.input);
  const valuesAt = columnsAt + inputCount * COLUMN_COUNT;
  if (
    ops.length > OPS_PER_SEGMENT ||
    bytes.length !== valuesAt + (countOf(Op.check) + countOf(Op.rejoin)) * VALUE_BYTES
  ) {
    throw damaged('a part of it has the wrong length');
  }
  return { view, ops, inputCount, columnsAt, valuesAt };
}

/** Given `out`, fflate never grows it. The spare byte tells a segment that fits from one that was cut off. */
function inflateSegment(deflated: Uint8Array): Uint8Array {
  try {
    return inflateSync(deflated, { out: new Uint8Array(MAX_SEGMENT_BYTES + 1) });
  } catch {
    throw damaged('a part of it cannot be unpacked');
  }
}
