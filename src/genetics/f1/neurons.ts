import { checkLimit } from '../genotype-error.js';
import type { IgnoredParameters } from '../ignored.js';
import type { Neuron } from '../model.js';
import { createNeuron, neuronClass, setParam, WEIGHT } from '../neuron-classes.js';
import { fit, readNumber } from '../numbers.js';
import type { Bracket } from './scan.js';
import { sixDigits } from './traits.js';

/** What a bracket takes from where it stands. */
export interface Site {
  /** The latest joint. It ends at part `stick + 1`. */
  stick: number;
  /** Defaults for a muscle's `p` and `r`. */
  power: number;
  range: number;
}

export interface PlacedBracket extends Bracket {
  site: Site;
}

/** An input given as a distance in brackets, which can be resolved only once all of them are read. */
interface Link {
  neuron: Neuron;
  bracket: number;
  weight: number;
}

const OLD_STYLE_MUSCLE = /^\[\s*([|@])(?!:|\s*[,\]])/;

const SIGN_PARAMS: Record<string, string> = { '!': 'fo', '=': 'in', '/': 'si' };

interface BracketItems {
  /** The sign of an old-style muscle. */
  muscle?: string;
  className?: string;
  assignments: { key: string; value: string }[];
}

export function bracketItems(text: string, { start, end }: Bracket): BracketItems {
  const oldStyle = OLD_STYLE_MUSCLE.exec(text.slice(start, end));
  const items = text.slice(start + (oldStyle?.[0].length ?? 1), end - 1).split(',');
  return {
    muscle: oldStyle?.[1],
    className: oldStyle ? undefined : items.find((item) => !item.includes(':') && item.trim()),
    assignments: items.flatMap((item) => {
      const colon = item.lastIndexOf(':');
      return colon < 0 ? [] : { key: item.slice(0, colon).trim(), value: item.slice(colon + 1) };
    }),
  };
}

/** How many brackets later an input comes from, if the key is that of such an input. */
export const linkDistance = (key: string): number | undefined =>
  /^[\d-]/.test(key) ? Number.parseInt(key, 10) || 0 : undefined;

export function growNeurons(text: string, brackets: PlacedBracket[], ignored?: IgnoredParameters): Neuron[] {
  const neurons: Neuron[] = [];
  const mainIndexes: number[] = [];
  const links: Link[] = [];
  let inputs = 0;

  for (const [bracket, placed] of brackets.entries()) {
    const { start, site } = placed;
    const add = (neuron: Neuron): number => {
      checkLimit('neurons', neurons.length + 1, text, start);
      return neurons.push(neuron) - 1;
    };
    const countInput = (): void => checkLimit('inputs', ++inputs, text, start);

    const { muscle: oldStyle, className, assignments } = bracketItems(text, placed);
    const main = createMainNeuron(className ?? 'N', site);
    mainIndexes.push(add(main));

    if (oldStyle) {
      const muscle = createMainNeuron(oldStyle, {
        ...site,
        power: sixDigits(site.power),
        range: sixDigits(site.range),
      });
      countInput();
      muscle.inputs.push({ from: mainIndexes[bracket], weight: 1 });
      add(muscle);
    }

    for (const { key, value } of assignments) {
      const number = readNumber(value) ?? 0;
      const distance = linkDistance(key);
      if (distance !== undefined) {
        const source = bracket + distance;
        if (source < 0 || source >= brackets.length) continue;
        countInput();
        links.push({ neuron: main, bracket: source, weight: fit(number, WEIGHT) });
      } else if (/^[A-Z*|@]/.test(key)) {
        countInput();
        main.inputs.push({ from: add(createPrivateNeuron(key.split(':')[0], site)), weight: fit(number, WEIGHT) });
      } else {
        const isUsed = /^[!=/]/.test(key) ? setParam(main, SIGN_PARAMS[key[0]], number) : setParam(main, key, value);
        if (!isUsed) ignored?.add(main.class, key);
      }
    }
  }

  for (const { neuron, bracket, weight } of links) neuron.inputs.push({ from: mainIndexes[bracket], weight });
  return neurons;
}

/** The neuron that a bracket stands for, before its items are read. */
export function createMainNeuron(className: string, site: Site): Neuron {
  const neuron = createPrivateNeuron(className, site);
  if (neuron.joint === undefined) neuron.part = site.stick + 1;
  if (neuron.class === '|' || neuron.class === '@') {
    setParam(neuron, 'p', site.power);
    setParam(neuron, 'r', site.range);
  }
  return neuron;
}

/** A neuron written as an input, such as `G:1`. It is attached only if its class needs that. */
function createPrivateNeuron(className: string, { stick }: Site): Neuron {
  const neuron = createNeuron(className);
  const { place } = neuronClass(neuron.class);
  if (place === 'joint') neuron.joint = stick;
  if (place === 'part') neuron.part = stick + 1;
  return neuron;
}
