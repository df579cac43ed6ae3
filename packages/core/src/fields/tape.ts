import { ensureCapacity, type NumberArray } from '../math/arrays.js';

const bytesOf = (array: NumberArray, length: number): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, length * array.BYTES_PER_ELEMENT);

/** The contents of a captured frame. They are read back in the order in which they were written. */
export class Tape {
  readonly #values: unknown[] = [];
  #bytes = new Uint8Array(0);
  #nextValue = 0;
  #nextByte = 0;

  /** Those of its arrays. The values that it holds are not counted. */
  get byteLength(): number {
    return this.#bytes.length;
  }

  /** Comes before writing, and before each reading. */
  rewind(): void {
    this.#nextValue = 0;
    this.#nextByte = 0;
  }

  /** The value is kept as it is, so nobody may change it afterwards. */
  write(value: unknown): void {
    this.#values[this.#nextValue++] = value;
  }

  read<T>(): T {
    return this.#values[this.#nextValue++] as T;
  }

  /** Copies the first `length` numbers. */
  writeArray(array: NumberArray, length: number): void {
    const bytes = bytesOf(array, length);
    this.write(length);
    this.#bytes = ensureCapacity(this.#bytes, this.#nextByte + bytes.length);
    this.#bytes.set(bytes, this.#nextByte);
    this.#nextByte += bytes.length;
  }

  /** Copies them back into the start of an array, which must be no shorter than the one written. */
  readArray(array: NumberArray): void {
    const bytes = bytesOf(array, this.read<number>());
    bytes.set(this.#bytes.subarray(this.#nextByte, this.#nextByte + bytes.length));
    this.#nextByte += bytes.length;
  }
}
