// What the app may use of this folder. It is not published, and changes freely.

export { blame } from './blame.js';
export { decodeText } from './decode.js';
export { kindOf } from './file-kind.js';
export { InputError } from './input-error.js';
export { parseJson } from './json.js';
export { FILE_LIMITS } from './limits.js';
export { suggest } from './suggest.js';
export { encodingFault, harmless, quote } from './text.js';
