import { distance } from '@packhunt/core/math';
import { followDelta } from '../frames.js';
import { checkLimit, GenotypeError } from '../genotype-error.js';
import type { IgnoredParameters } from '../ignored.js';
import type { Model } from '../model.js';
import { createNeuron, neuronClass, setParam } from '../neuron-classes.js';
import { readFields } from './fields.js';
import { type Line, readLines } from './lines.js';
import { createPart } from './part.js';

export const LONGEST_STICK = 2;

/** Lets a stick of exactly the longest length pass, whatever rounding did to its ends. */
const ROUNDING = 1e-9;

export function growF0(text: string, start: number, ignored?: IgnoredParameters): Model {
  const builder = new Builder(text);
  for (const line of readLines(text, start, ignored)) {
    if (line.kind === 'p') builder.addPart(line);
    else if (line.kind === 'j') builder.addJoint(line);
    else if (line.kind === 'n') builder.addNeuron(line, ignored);
    else if (line.kind === 'c') builder.addInput(line);
  }
  return builder.finish();
}

class Builder {
  readonly #text: string;
  readonly #model: Model = { parts: [], joints: [], neurons: [] };
  readonly #partOffsets: number[] = [];
  readonly #jointOffsets: number[] = [];
  readonly #neighbours: Set<number>[] = [];
  /** Ends of delta joints. A later delta joint may not move them. */
  readonly #pinned = new Set<number>();
  #solid: boolean | undefined;
  #inputs = 0;

  constructor(text: string) {
    this.#text = text;
  }

  addPart({ values, given, offset }: Line<'p'>): void {
    const { parts } = this.#model;
    checkLimit('parts', parts.length + 1, this.#text, offset);
    this.#checkShape(values.sh, given.sh ?? offset);
    parts.push(createPart(values));
    this.#partOffsets.push(offset);
    this.#neighbours.push(new Set());
  }

  addJoint({ values, given, offset }: Line<'j'>): void {
    const { parts, joints } = this.#model;
    checkLimit('joints', joints.length + 1, this.#text, offset);
    const from = this.#declared('part', values.p1, given.p1 ?? offset);
    const to = this.#declared('part', values.p2, given.p2 ?? offset);
    if (from === to) this.#fail(`a joint cannot join part ${from} to itself`, offset);
    if (this.#neighbours[from].has(to)) this.#fail(`parts ${from} and ${to} are already joined`, offset);
    this.#checkShape(values.sh, given.sh ?? offset);

    const deltaOffset = given.dx ?? given.dy ?? given.dz;
    if (deltaOffset !== undefined) {
      if (this.#pinned.has(to)) {
        this.#fail(
          `an earlier joint has fixed part ${to}; close a loop with a joint that has no dx, dy or dz`,
          deltaOffset,
        );
      }
      const { rx, ry, rz, dx, dy, dz } = values;
      Object.assign(parts[to], followDelta(parts[from], { x: rx, y: ry, z: rz }, { x: dx, y: dy, z: dz }));
      this.#pinned.add(from).add(to);
    }

    joints.push({ from, to });
    this.#jointOffsets.push(offset);
    this.#neighbours[from].add(to);
    this.#neighbours[to].add(from);
  }

  addNeuron({ values, given, offset }: Line<'n'>, ignored?: IgnoredParameters): void {
    const { neurons } = this.#model;
    checkLimit('neurons', neurons.length + 1, this.#text, offset);
    const [className] = values.d.split(':', 1);
    const neuron = createNeuron(className);
    const names = Object.keys(neuronClass(neuron.class).params);
    const ignore = (name: string): void => ignored?.add(neuron.class, name);
    for (const { name, value } of readFields(values.d.slice(className.length + 1), names, 0, ignore)) {
      if (!setParam(neuron, name, value)) ignore(name);
    }

    if (values.p >= 0) this.#declared('part', values.p, given.p ?? offset);
    if (values.j >= 0) neuron.joint = this.#declared('joint', values.j, given.j ?? offset);
    else if (values.p >= 0) neuron.part = values.p;
    neurons.push(neuron);
  }

  addInput({ values, given, offset }: Line<'c'>): void {
    checkLimit('inputs', ++this.#inputs, this.#text, offset);
    const to = this.#declared('neuron', values.n1, given.n1 ?? offset);
    const from = this.#declared('neuron', values.n2, given.n2 ?? offset);
    this.#model.neurons[to].inputs.push({ from, weight: values.w });
  }

  finish(): Model {
    const { parts, neurons } = this.#model;
    if (parts.length + neurons.length === 0) this.#fail('the genotype has no parts and no neurons', this.#text.length);
    if (!this.#solid) this.#checkLengths();
    if (parts.length > 0) this.#checkConnected();
    return this.#model;
  }

  #checkShape(shape: number, offset: number): void {
    const solid = shape !== 0;
    this.#solid ??= solid;
    if (solid !== this.#solid) {
      this.#fail('sticks and solids do not mix: sh must be 0 on every part and joint, or on none', offset);
    }
  }

  #checkLengths(): void {
    const { parts, joints } = this.#model;
    for (const [index, { from, to }] of joints.entries()) {
      const length = distance(parts[from].position, parts[to].position);
      if (length > LONGEST_STICK + ROUNDING) {
        const reason = `a stick may be at most ${LONGEST_STICK} long, and this one is ${Number(length.toPrecision(10))}`;
        this.#fail(reason, this.#jointOffsets[index]);
      }
    }
  }

  #checkConnected(): void {
    // Iterating a set also visits what is added on the way.
    const reached = new Set([0]);
    for (const part of reached) for (const next of this.#neighbours[part]) reached.add(next);
    const loose = this.#model.parts.findIndex((_, part) => !reached.has(part));
    if (loose >= 0) this.#fail(`no joints lead from part 0 to part ${loose}`, this.#partOffsets[loose]);
  }

  #declared(kind: 'part' | 'joint' | 'neuron', index: number, offset: number): number {
    if (index < 0) this.#fail(`this line needs the numbers of two ${kind}s, counted from 0`, offset);
    if (index >= this.#model[`${kind}s`].length) {
      this.#fail(`there is no ${kind} ${index} above this line; ${kind}s are counted from 0`, offset);
    }
    return index;
  }

  #fail(reason: string, offset: number): never {
    throw new GenotypeError(reason, this.#text, offset);
  }
}
