// Reads a call's arguments as they are written on a command line or in a script: JSON, or key=value words.
import { isJsonObject, messageOf, quoted } from '../base/json.ts';
import { UsageError } from './exit-codes.ts';

const WORD = /(?:[^\s"]+|"[^"]*"?)+/g;

/** Throws UsageError. Values stay strings here; the tool's schema converts them. */
export function argumentsFromWords(words: readonly string[]): Record<string, unknown> {
  if (/^\s*'?[{[]/.test(words[0] ?? '')) return argumentsFromJson(words.join(' '));
  const values = new Map<string, string | string[]>();
  for (const word of words) {
    const cut = word.indexOf('=');
    if (cut < 1) throw new UsageError(`${quoted(word)} is neither JSON nor key=value, such as symbol=TOrder.Save.`);
    const [key, value] = [word.slice(0, cut), word.slice(cut + 1)];
    const earlier = values.get(key);
    values.set(key, earlier === undefined ? value : [earlier, value].flat());
  }
  return Object.fromEntries(values);
}

/** Throws UsageError. Double quotes hold a value with spaces together. */
export function argumentsFromLine(text: string): Record<string, unknown> {
  if (/^[{[]/.test(text)) return argumentsFromJson(text);
  return argumentsFromWords((text.match(WORD) ?? []).map((word) => word.replace(/^([^=]*=)"(.*)"$/, '$1$2')));
}

function argumentsFromJson(text: string): Record<string, unknown> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(
      `The arguments are not valid JSON (${messageOf(error)}). Words such as symbol=TOrder.Save need no quoting.`,
    );
  }
  if (!isJsonObject(json)) throw new UsageError(`The arguments must be a JSON object, not ${quoted(json)}.`);
  return json;
}
