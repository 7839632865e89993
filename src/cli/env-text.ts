import { buffer } from 'node:stream/consumers';
import { textOf } from '../decks/decode.js';

/* Run as a process: bytes in, and their text out as a JSON string, or null if they are not text. */

process.stdout.write(JSON.stringify(textOf(await buffer(process.stdin)) ?? null));
