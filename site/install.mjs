import { fileURLToPath } from 'node:url';
import { installFolder } from '../scripts/install-folder.mjs';

await installFolder(fileURLToPath(new URL('.', import.meta.url)));
