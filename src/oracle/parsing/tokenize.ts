/** No real ability comes near this, and it bounds the work on text that a user typed. */
export const MOST_TOKENS = 250;

/** Stands for the card itself, however the text names it. */
const ITSELF = '~';

const OWN_KIND =
  /\bthis (?:creature|artifact|enchantment|land|permanent|spell|token|card|Vehicle|Equipment|Aura|Saga|Class|Spacecraft|Room)\b/gi;
const WITHIN_WORD = /[\p{L}-]/u;
const TOKEN = /"[^"]*"|(?:\{[^}]*\})+|[\p{L}\d~+*/'-]+|\S/gu;

/** Reminder text has no rules meaning. */
export function withoutReminders(text: string): string {
  return text
    .replace(/ ?\([^()]*\)/g, '')
    .replace(/[’‘]/g, "'")
    .replace(/[“”]/g, '"')
    .replaceAll('−', '-')
    .trim();
}

function withItself(text: string, names: readonly string[]): string {
  let named = text.replace(OWN_KIND, ITSELF);
  for (const name of names) {
    named = named.replaceAll(name, (found, at: number, whole: string) =>
      WITHIN_WORD.test(whole.charAt(at - 1) + whole.charAt(at + name.length)) ? found : ITSELF,
    );
  }
  return named.replace(/~'(?!s)/g, "~'s");
}

/**
 * Words, marks and runs of mana symbols. A quotation is one token and is left as it is, since a name inside it means
 * the card that grants the ability and not the one that has it.
 */
export function tokenize(text: string, names: readonly string[]): string[] {
  return text.split(/("[^"]*")/).flatMap((part, index) => {
    if (index % 2 === 0) return withItself(part, names).match(TOKEN) ?? [];
    // The mark that ends a quotation also ends the clause around it.
    const mark = /([.,])'?"$/.exec(part)?.[1];
    return mark ? [part, mark] : [part];
  });
}

export function untokenize(tokens: readonly string[]): string {
  return tokens.join(' ').replace(/ ([,.:;])/g, '$1');
}
