import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseJson } from '../../../src/input/json.js';

describe('JSON', () => {
  it('reads as JSON.parse reads it', () => {
    fc.assert(
      fc.property(fc.jsonValue({ maxDepth: 5, stringUnit: 'grapheme' }), fc.nat(2), (value, indent) => {
        const text = JSON.stringify(value, null, indent);
        expect(parseJson(text)).toEqual(JSON.parse(text));
      }),
    );
  });

  it('may have a byte-order mark, any line ends, comments and trailing commas', () => {
    expect(parseJson('\ufeff// "a\r\n{ "a": [1, 2,], /* " */\r "b": "//x", }\r\n')).toEqual({ a: [1, 2], b: '//x' });
  });

  it('may have a string over several lines', () => {
    expect(parseJson('{ "map": "m 2 2\r\n\t55\r\n56" // rows\n}')).toEqual({ map: 'm 2 2\n\t55\n56' });
  });

  it('keeps __proto__ as a plain field', () => {
    expect(Object.keys(parseJson('{ "__proto__": { "a": 1 } }'))).toEqual(['__proto__']);
  });

  it.each([
    ['{ "a": "one,\n  "b": 2 }', 'line 1, column 8: this text has no closing quote'],
    ['{ "a": 1\n  "b": 2 }', 'line 2, column 3: expected a comma'],
    ["{ 'a': 1 }", 'double quotes'],
    ['{ "a": 1, "a": 2 }', '"a" is given twice'],
    ['{ "a": [1, 2', 'cut off'],
    ['{ "a": "tex', 'cut off'],
    ['{} {}', 'expected the end of the file'],
    [' \n', 'it is empty'],
    ['\ufffd\ufffd{\0}\0', 'not UTF-8'],
  ])('%j is refused', (text, message) => expect(() => parseJson(text)).toThrow(message));

  it('is refused past its limits', () => {
    expect(() => parseJson('['.repeat(50_000) + ']'.repeat(50_000))).toThrow(
      'column 33: brackets are nested more than 32',
    );
    expect(() => parseJson(`[${'0,'.repeat(600_000)}]`)).toThrow('more than 500000 values');
    expect(() => parseJson(`"${'x'.repeat(10_000_000)}"`)).toThrow('more than 10000000 characters');
  });
});
