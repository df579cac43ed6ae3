import * as z from 'zod';
import { CREATURE_FILE } from '../src/creatures/creature-file.js';
import { LEVEL_FILE } from '../src/framsbots/level-file.js';

const schemaOf = (title: string, validator: z.ZodType): object => ({
  title,
  ...z.toJSONSchema(validator, { io: 'input', target: 'draft-7', unrepresentable: 'any' }),
});

/** The JSON Schemas in schemas/, by file name. They describe a file as Packhunt writes it; the readers forgive more. */
export const jsonSchemas = (): Record<string, object> => ({
  'level.schema.json': schemaOf('Packhunt level', LEVEL_FILE),
  'creature.schema.json': schemaOf('Packhunt creature', CREATURE_FILE),
});
