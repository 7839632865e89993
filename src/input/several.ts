/**
 * The values in one option. `;` always separates. A comma does too, unless it stands within a name that `isName` knows:
 * the whole value is tried first, and then the longest names.
 */
export function readSeveral(typed: string, isName: (text: string) => boolean = () => false): string[] {
  return typed.split(';').flatMap((value) => {
    const pieces = value.split(',');
    const values: string[] = [];
    for (let from = 0; from < pieces.length;) {
      const upTo = (end: number): string => pieces.slice(from, end).join(',').trim();
      let end = pieces.length;
      while (end > from + 1 && !isName(upTo(end))) end--;
      values.push(upTo(end));
      from = end;
    }
    return values.filter((each) => each !== '');
  });
}
