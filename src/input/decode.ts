import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

/** A file's text: UTF-8, or UTF-16 if a byte-order mark says so, as in what Windows PowerShell writes. */
export const decodeText = (bytes: Uint8Array | ArrayBuffer): string => legacyHookDecode(bytes);
