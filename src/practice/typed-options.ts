/* How a command's options are typed on one line, in the page's box and in the terminal alike. */

export interface TypedOption {
  /** Absent for the text before the first `name:`. */
  readonly name?: string;
  readonly value: string;
  /** Where it starts, with its `name:` if it has one. */
  readonly at: number;
  /** What is wrong with its quotes. They are then left in the value. */
  readonly flaw?: 'unclosed' | 'text-after';
}

const QUOTED = /^["“]([^"”]*)["”]/;

function unquoted(written: string): Pick<TypedOption, 'value' | 'flaw'> {
  if (!/^["“]/.test(written)) return { value: written };
  const [whole, inside = ''] = QUOTED.exec(written) ?? [];
  if (whole === written) return { value: inside };
  return { value: written, flaw: whole === undefined ? 'unclosed' : 'text-after' };
}

/** A value runs to the next of the `names`, which is only text inside opening quotes. A hyphen does for an underscore. */
export function typedOptions(text: string, names: readonly string[]): TypedOption[] {
  const spellings = names.map((name) => `${name.replaceAll('_', '[_-]')}:`);
  const nextName = new RegExp(`(?<!\\S)(?:${spellings.map((each) => `(${each})`).join('|') || '(?!)'})`, 'i');
  const options: TypedOption[] = [];
  let rest = text.trimStart();
  let opening: Pick<TypedOption, 'name' | 'at'> = { at: text.length - rest.length };
  for (;;) {
    const quoted = QUOTED.exec(rest)?.[0].length ?? 0;
    const next = nextName.exec(rest.slice(quoted));
    const end = next ? quoted + next.index : rest.length;
    if (end > 0 || opening.name !== undefined) options.push({ ...opening, ...unquoted(rest.slice(0, end).trimEnd()) });
    if (!next) return options;
    opening = { name: names.find((_, index) => next[index + 1]), at: text.length - rest.length + end };
    rest = rest.slice(end + next[0].length).trimStart();
  }
}
