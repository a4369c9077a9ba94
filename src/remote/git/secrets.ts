// Takes credentials out of what git prints.

const URL_IN_TEXT = /\b([a-z][a-z\d+.-]{0,20}:\/\/)([^\s'"]*)/gi;
const SHORTEST_SECRET = 4;

/** Blanks the user, the password and the query of each URL. */
export function withoutCredentials(text: string): string {
  return text.replace(URL_IN_TEXT, (_, scheme, rest) => scheme + rest.replace(/^.*@/, '***@').replace(/\?.*/, '?***'));
}

/** Git cuts a URL whose password holds an `@` or a `/` in the wrong place, and then prints a piece of it as the host. */
export function withoutSecretsOf(urls: readonly string[], text: string): string {
  return urls
    .flatMap((url) => /:\/\/(.*)@/.exec(url)?.[1]?.split(/[:@/?#]/) ?? [])
    .filter((piece) => piece.length >= SHORTEST_SECRET)
    .sort((first, second) => second.length - first.length)
    .reduce((rest, piece) => rest.replaceAll(piece, '***'), withoutCredentials(text));
}
