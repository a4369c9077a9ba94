// Small pieces of text for people: counts, lists, and lines that are safe to print.

/** `1 caller`, `2 callers` */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count === 1 ? singular : plural}`;
}

/** `A, B and 3 more` */
export function someOf(items: readonly string[], most: number): string {
  return items.slice(0, most).join(', ') + (items.length > most ? ` and ${items.length - most} more` : '');
}

/** One line without control characters or direction marks, whatever a user's file holds. */
export function printable(text: string): string {
  return text.replaceAll('\t', ' ').replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]|\p{Cs}/gu, '\ufffd');
}

/** As `printable`, but it keeps tabs, so that quoted code can anchor an edit. */
export function printableCode(text: string): string {
  return text.split('\t').map(printable).join('\t');
}

/** `A, B and 3 more`, of things that have names. */
export function someNames(items: readonly { name: string }[], most: number): string {
  const names = items.map(({ name }) => name);
  return someOf(names, most);
}

/** With an ellipsis, if it is cut. */
export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}
