import { Refusal } from '../../model/refusal.js';

export { deckKey } from '../../model/deck-key.js';

/** In UTF-8 bytes, so that any name fits in a select. */
const LONGEST_NAME = 50;

/** The name as it will be saved. */
export function tidyName(typed: string, whose = "A deck's"): string {
  const name = typed.replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(name)) throw new Refusal(`${whose} name needs a letter or a digit. Choose another.`);
  if (Buffer.byteLength(name) > LONGEST_NAME)
    throw new Refusal(`That name is too long. Use at most ${LONGEST_NAME} plain letters, or fewer of other kinds.`);
  return name;
}
