/** Equal for names that are the same deck's, or the same rule set's. */
export function deckKey(name: string): string {
  return name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}
