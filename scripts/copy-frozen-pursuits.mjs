// The compiler emits only what it compiles, and the frozen pursuits are JavaScript already.
import { cpSync } from 'node:fs';

const folderIn = (root) => new URL(`../${root}/framsbots/frozen/generated`, import.meta.url);
cpSync(folderIn('src'), folderIn('dist'), { recursive: true });
