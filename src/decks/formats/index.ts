import { stripVTControlCharacters } from 'node:util';
import { refuseIfTooLarge } from '../limits.js';
import type { Parsed } from '../rows.js';
import { archidektAsText } from './archidekt.js';
import { parseTable } from './table.js';
import { parseText } from './text.js';
import { parseXml } from './xml.js';

/** The format is told from the text, since file names lie and a paste has none. */
export function parseList(written: string): Parsed {
  refuseIfTooLarge(written.length);
  // A list copied from a terminal may carry its colour codes.
  const list = stripVTControlCharacters(written)
    .replace(/^\ufeff+/, '')
    .replace(/\r{1,2}\n|[\r\u0085\u2028\u2029]/g, '\n');
  const start = list.trimStart();
  if (/^<[?!a-z]/i.test(start)) return parseXml(list);
  if (/^\{\s*"/.test(start)) return parseText(archidektAsText(list));
  return parseTable(list) ?? parseText(list);
}
