import { type JSONVisitor, printParseErrorCode, visit } from 'jsonc-parser';
import { InputError } from './input-error.js';
import { FILE_LIMITS } from './limits.js';
import { quote } from './text.js';

const FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidSymbol: 'this is not JSON; names and text need double quotes',
  InvalidNumberFormat: 'this is not a number',
  UnexpectedEndOfNumber: 'this is not a number',
  PropertyNameExpected: 'expected a field name in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected a colon',
  CommaExpected: 'expected a comma',
  CloseBraceExpected: 'expected a "}"',
  CloseBracketExpected: 'expected a "]"',
  EndOfFileExpected: 'expected the end of the file',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this text has no closing quote',
};

const STRING_OR_COMMENT = /"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/g;
const AFTER_A_VALUE = /\s*(?:[,\]}]|\/[/*])/y;
// Unicode keeps these two for a program's own use. They carry line breaks and tabs past the parser, which refuses them.
const BREAK = '\ufdd0';
const TAB = '\ufdd1';

/** Lets a string run over several lines. One that is not followed as a value would be has lost its quote instead. */
function hideBreaksInStrings(text: string): string {
  return text.replace(STRING_OR_COMMENT, (token, offset) => {
    AFTER_A_VALUE.lastIndex = offset + token.length;
    return token[0] === '"' && AFTER_A_VALUE.test(text) ? token.replaceAll('\n', BREAK).replaceAll('\t', TAB) : token;
  });
}

function faultAt(text: string, offset: number, fault: string): InputError {
  const lines = text.slice(0, offset).split('\n');
  return new InputError(`line ${lines.length}, column ${lines[lines.length - 1].length + 1}: ${fault}`);
}

function buildValue(text: string): unknown {
  const top: unknown[] = [];
  const open: { members: unknown[] | Map<string, unknown>; field: string }[] = [{ members: top, field: '' }];
  let values = 0;
  const keep = (value: unknown): void => {
    if (++values > FILE_LIMITS.values) throw new InputError(`it has more than ${FILE_LIMITS.values} values, the limit`);
    const { members, field } = open[open.length - 1];
    if (members instanceof Map) members.set(field, value);
    else members.push(value);
  };
  const begin = (members: unknown[] | Map<string, unknown>, offset: number): void => {
    if (open.push({ members, field: '' }) - 1 <= FILE_LIMITS.nesting) return;
    throw faultAt(text, offset, `brackets are nested more than ${FILE_LIMITS.nesting} deep, the limit`);
  };
  const end = (): void => {
    const members = open.pop()?.members;
    keep(members instanceof Map ? Object.fromEntries(members) : members);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (offset) => begin(new Map(), offset),
    onArrayBegin: (offset) => begin([], offset),
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty(field, offset) {
      const object = open[open.length - 1];
      if (object.members instanceof Map && object.members.has(field)) {
        throw faultAt(text, offset, `${quote(field)} is given twice`);
      }
      object.field = field;
    },
    onLiteralValue: (value) =>
      keep(typeof value === 'string' ? value.replaceAll(BREAK, '\n').replaceAll(TAB, '\t') : value),
    onError(code, offset, length) {
      const name = printParseErrorCode(code);
      const isLastToken = text.slice(offset + length).trim() === '';
      const isInBrackets = open.length > 1 || name.startsWith('Close');
      if (isLastToken && isInBrackets && text[offset] !== '}' && text[offset] !== ']') {
        throw faultAt(text, offset, 'the file ends before its brackets close; it may have been cut off');
      }
      const fault = FAULTS[name] ?? 'this text has a character or a backslash that JSON does not allow';
      throw faultAt(text, offset, `${fault}; found ${quote(text.slice(offset, offset + length))}`);
    },
  };
  visit(hideBreaksInStrings(text), visitor, { allowTrailingComma: true });
  return top[0];
}

/** Throws an `InputError` unless this is text, of a size that may be read. */
export function checkText(text: string): void {
  if (text.length > FILE_LIMITS.characters) {
    throw new InputError(`it has more than ${FILE_LIMITS.characters} characters, the limit`);
  }
  if (text.trim() === '') throw new InputError('it is empty');
  if (text.slice(0, 100).includes('\0')) throw new InputError('it is not UTF-8 text; save it as UTF-8');
}

/**
 * Reads JSON as people write it: with a byte-order mark, any line ends, comments, trailing commas, and strings over
 * several lines. Throws an `InputError` that gives the line and column of a fault.
 */
export function parseJson(text: string): unknown {
  checkText(text);
  return buildValue(text.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'));
}
