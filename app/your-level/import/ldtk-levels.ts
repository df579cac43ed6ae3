import { peekJson } from './formats.js';

export interface LdtkChoice {
  name: string;
  /** What `readLdtk` is asked for. */
  choice: { level: string; world?: string };
}

interface Listed {
  identifier?: unknown;
  levels?: unknown;
}

const listed = (value: unknown): (Listed & { identifier: string })[] =>
  Array.isArray(value) ? value.filter((item) => typeof item?.identifier === 'string') : [];

/** The levels of an LDtk project, or nothing for another file. `readLdtk` says what is wrong with a damaged one. */
export async function ldtkLevelsOf(file: File): Promise<LdtkChoice[] | undefined> {
  const project = await peekJson(file);
  if (!/\.ldtk$/i.test(file.name) && project?.jsonVersion === undefined) return undefined;
  return [
    ...listed(project?.levels).map(({ identifier }) => ({ name: identifier, choice: { level: identifier } })),
    ...listed(project?.worlds).flatMap(({ identifier: world, levels }) =>
      listed(levels).map(({ identifier: level }) => ({ name: `${world}: ${level}`, choice: { level, world } })),
    ),
  ];
}
