import type { JSX } from 'preact';
import { quote } from '../../src/input/internal.js';
import { useValue, Value } from '../store/value.js';
import { Button } from './button.js';
import { Message } from './notice.js';

interface Deleted {
  name: string;
  restore(): void;
}

/** All that was deleted from a list since the page was loaded, latest first. */
export class Bin extends Value<readonly Deleted[]> {
  constructor() {
    super([]);
  }

  add(name: string, restore: () => void): void {
    this.set([{ name, restore }, ...this.get()]);
  }

  bringBack(deleted: Deleted): void {
    this.set(this.get().filter((other) => other !== deleted));
    deleted.restore();
  }
}

export function BinNotes({ bin }: { bin: Bin }): JSX.Element {
  return (
    <>
      {useValue(bin).map((deleted, index) => (
        <Message key={index} action={<Button onClick={() => bin.bringBack(deleted)}>Bring it back</Button>}>
          Deleted {quote(deleted.name)}.
        </Message>
      ))}
    </>
  );
}
