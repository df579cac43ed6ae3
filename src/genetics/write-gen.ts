import { EXACT_NAME_FIELD, opensOrg } from './read-gen.js';
import { type GenSteering, STEERING_FIELD, writeSteering } from './steering-field.js';

/** The text of a `.gen` file that reads back to the same names, models and steering settings. */
export function writeGen(entries: readonly ({ name: string; genotype: string } & GenSteering)[]): string {
  return entries
    .map((entry) => {
      const steering = writeSteering(entry);
      const info = steering ? writeField(STEERING_FIELD, steering) : '';
      return `org:\n${writeName(entry.name)}${writeGenotype(entry.genotype)}${info}`;
    })
    .join('\n');
}

const escapeTildes = (value: string): string => value.replaceAll('~', '\\~');

const writeField = (field: string, value: string): string => `${field}:${escapeTildes(value)}\n`;

function writeName(name: string): string {
  const oneLine = name.replace(/[\r\n]+/g, ' ');
  return writeField('name', oneLine) + (oneLine === name ? '' : writeField(EXACT_NAME_FIELD, JSON.stringify(name)));
}

function writeGenotype(genotype: string): string {
  // A reader drops every CR, which would join two lines or two numbers.
  const lines = genotype.split(/\r\n?|\n/);
  if (lines.length === 1) return writeField('genotype', genotype);
  // Framsticks allows no blank after a prefix such as //0.
  if (lines[0].startsWith('//')) lines[0] = lines[0].trimEnd();
  // Keep the closing tilde from being read as escaped, or as the start of a later entry's value.
  if (genotype.endsWith('\\') || (genotype.endsWith(':') && lines.some(opensOrg))) lines.push('');
  return `genotype:~\n${escapeTildes(lines.join('\n'))}~\n`;
}
