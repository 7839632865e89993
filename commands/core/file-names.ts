/** What is safe to name a file by, of a name that a user gave. It may be empty. */
export function fileStem(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[^\w]+/g, '-')
    .replace(/^-|-$/g, '');
}
