import { expect, test } from 'vitest';
import { decodeList } from '../../src/decks/decode.js';

const wide = (text: string) => Buffer.from(text, 'utf16le');

const SAVES: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'Windows-1252': (text) => Buffer.from(text, 'latin1'),
  'Windows-1252 after the mark of UTF-8': (text) => Buffer.from(`ï»¿${text}`, 'latin1'),
  'UTF-16': wide,
  'UTF-16 with a mark': (text) => wide(`\ufeff${text}`),
  'big-endian UTF-16': (text) => wide(text).swap16(),
  'big-endian UTF-16 with a mark': (text) => wide(`\ufeff${text}`).swap16(),
};

const LISTS = {
  'one short line': '1 Zombie',
  'one accent': '1 Séance\r\n',
  'more ids than words': '1 4adf959b-2e09-47ff-a1b1-b889348735b8 0123456789\n'.repeat(20),
  'an accent only after 200 kB': `${'1 Zombie\n'.repeat(25_000)}1 Séance\n`,
};

test.each(Object.entries(LISTS))('a list with %s reads the same however it was saved or padded', (_, list) => {
  for (const [name, save] of Object.entries(SAVES)) {
    expect(decodeList(save(list)) === list, name).toBe(true);
    expect(decodeList(Buffer.concat([save(list), Buffer.alloc(64)])) === list, `${name}, padded`).toBe(true);
  }
});

test('an empty file is an empty list', () => {
  expect(decodeList(new Uint8Array())).toBe('');
});

test.each(['PK\x03\x04 a sheet', '%PDF-1.7', '{\\rtf1 1 Zombie}', '\x89PNG\r\n\x1a\n', '\x01\x02\0\x03\0\0\x04'])(
  '%j is refused as no plain text',
  (junk) => {
    expect(() => decodeList(Buffer.from(junk, 'latin1'))).toThrow(/not plain text\. Save the list as \.txt/);
  },
);
