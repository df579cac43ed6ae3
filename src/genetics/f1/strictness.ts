import { quote } from '../../input/text.js';
import { bracketItems, linkDistance } from './neurons.js';
import { scan } from './scan.js';

/** Newer versions of Framsticks take larger steps for these, and apply curve and twist one stick sooner. */
const RESHAPED_MODIFIERS = 'LlCcQq';

/** Whether newer versions of Framsticks, with their usual settings, may grow another shape from this f1 text. */
export const dependsOnVersion = (text: string, start: number): boolean =>
  scan(text, start).some((gene) => gene.kind === 'modifier' && RESHAPED_MODIFIERS.includes(gene.letter));

/** What the Framsticks SDK, and so Packhunt, tolerates in f1 text, but the full program does not. Each kind once. */
export function f1Objections(text: string, start: number): string[] {
  const genes = scan(text, start);
  const found = new Map<string, string>();
  const object = (kind: string, example: string): void => {
    if (!found.has(kind)) found.set(kind, `${kind}, ${quote(example)}`);
  };

  const brackets = genes.filter((gene) => gene.kind === 'bracket');
  for (const [index, bracket] of brackets.entries()) {
    const written = text.slice(bracket.start, bracket.end);
    if (/^\[\s*[\])]$/.test(written)) object('an empty neuron', written);
    for (const { key } of bracketItems(text, bracket).assignments) {
      const distance = linkDistance(key);
      if (distance !== undefined && !brackets[index + distance]) object('an input from no neuron', written);
    }
  }

  let modifiers = '';
  for (const gene of [...genes, { kind: 'groupEnd' } as const]) {
    if (gene.kind === 'skipped') object('text that is skipped', text.slice(gene.start, gene.end));
    else if (gene.kind === 'modifier') modifiers += gene.letter;
    else if (gene.kind !== 'bracket') {
      if (modifiers && gene.kind !== 'stick' && gene.kind !== 'group')
        object('a modifier with no stick after it', modifiers);
      modifiers = '';
    }
  }
  return [...found.values()];
}
