import { useEffect, useRef } from 'preact/hooks';
import { decodeText, encodingFault, InputError, quote } from '../../src/input/internal.js';
import { toast, toastError } from './toasts.js';

export interface TextFile {
  name: string;
  text: string;
}

/** Whatever it throws is shown as a message. */
export type FileHandler = (file: TextFile) => void | Promise<void>;

const MOST_MEGABYTES = 32;

/** Text in a wrong encoding has one of these two signs. A picture, an archive or a program has both. */
const isBinary = (text: string): boolean => text.includes('\0') && text.includes('\ufffd');

/** Hands over a file's text, or says why not. */
export async function deliver(file: File, handle: FileHandler): Promise<void> {
  try {
    if (file.size > MOST_MEGABYTES * 1e6) {
      throw new InputError(`${quote(file.name)} is larger than the limit of ${MOST_MEGABYTES} MB`);
    }
    const text = decodeText(await file.arrayBuffer());
    if (isBinary(text))
      throw new InputError(`${quote(file.name)} is not a text file, so it is nothing that opens here`);
    await handle({ name: file.name, text });
    const fault = encodingFault(text);
    if (fault) toast(`${quote(file.name)}: ${fault}`);
  } catch (error) {
    toastError(error);
  }
}

/** iOS greys out every file whose ending it has no type for, even one that is asked for. It knows these. */
const WELL_KNOWN_ENDINGS = ['.json', '.txt'];

/** Gets the first of the files that came together, and all of them. */
type FileTaker = (file: File, all: File[]) => void;

/** Asks the user for a file. `accept` lists endings, such as `.json,.gen`. */
export function pickFile(accept: string, take: FileTaker, { multiple = false } = {}): void {
  const canFilter = accept.split(',').every((ending) => WELL_KNOWN_ENDINGS.includes(ending));
  const input = Object.assign(document.createElement('input'), { type: 'file', accept: canFilter ? accept : '' });
  input.multiple = multiple;
  input.onchange = () => input.files?.[0] && take(input.files[0], [...input.files]);
  input.click();
}

/** As `pickFile`, for text. */
export const openFile = (accept: string, handle: FileHandler): void =>
  pickFile(accept, (file) => deliver(file, handle));

/** Takes a file dropped anywhere on the page. `invitation` is shown while one hovers. */
export function useDroppedFile(invitation: string, take: FileTaker): void {
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: 'dragover' | 'dragleave' | 'drop'): void => {
      const listener = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        if (type === 'dragover') document.body.dataset.dropping = invitation;
        else delete document.body.dataset.dropping;
        const [file] = event.dataTransfer.files;
        if (type === 'drop' && file) latest.current(file, [...event.dataTransfer.files]);
      };
      addEventListener(type, listener, listening);
    };
    (['dragover', 'dragleave', 'drop'] as const).forEach(on);
    return () => listening.abort();
  }, [invitation]);
}

/** As `useDroppedFile`, for text. */
export const useFileDrop = (invitation: string, handle: FileHandler): void =>
  useDroppedFile(invitation, (file) => deliver(file, handle));

/** Downloads text or bytes. `title` may be any text of the user's; `ending` is such as `.level.json`. */
export function saveFile(title: string, ending: string, content: BlobPart): void {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['untitled'];
  const download = [...words.join('-')].slice(0, 60).join('') + ending;
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Safari takes a write to the clipboard only while the click is being handled, so text that is still being made is
 * handed over as a promise.
 */
function writeClipboard(text: string | Promise<string>): Promise<void> {
  if (typeof text === 'string') return navigator.clipboard.writeText(text);
  const blob = text.then((made) => new Blob([made], { type: 'text/plain' }));
  // A failure to make the text is reported by the caller.
  blob.catch(() => {});
  return navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
}

/**
 * Call it straight from a click, before any `await`. `what` begins the message, as in "Link copied". Without a
 * clipboard, the text is shown for copying by hand.
 */
export async function copyText(what: string, text: string | Promise<string>): Promise<void> {
  try {
    await writeClipboard(text);
    toast(`${what} copied`, 'success');
  } catch {
    await Promise.resolve(text).then((made) => prompt(`${what} to copy:`, made), toastError);
  }
}

/** The whole address of an `href` within the app. */
export const addressOf = (href: string): string => new URL(href, location.href).href;

/** Copies the whole address of an `href`. Call it as `copyText` is called. */
export const copyLink = (href: string | Promise<string>): Promise<void> =>
  copyText('Link', typeof href === 'string' ? addressOf(href) : href.then(addressOf));
