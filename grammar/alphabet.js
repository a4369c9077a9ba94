// The parser reads one character per token. This module turns the token names in the rules into those characters.
import { readFileSync } from 'node:fs';

const tokens = JSON.parse(readFileSync(new URL('tokens.json', import.meta.url), 'utf8'));
const soft = [...tokens.soft, ...Object.keys(tokens.softGroups)];
const names = [...tokens.special, ...tokens.signs, ...tokens.reserved, ...soft];

// The same number is in bridge.c.
const FIRST_CHARACTER = 0x100;

function characterOf(name) {
  if (!names.includes(name)) throw new Error(`tokens.json has no token ${name}`);
  return String.fromCharCode(FIRST_CHARACTER + names.indexOf(name));
}

/** Also matches the soft keywords: tree-sitter takes one as a keyword only where the rules allow that keyword. */
export const identifierPattern = new RegExp(`[${['IDENTIFIER', ...soft].map(characterOf).join('')}]`);

export function overTokens(language) {
  const encode = (_key, rule) => (rule?.type === 'STRING' ? { ...rule, value: characterOf(rule.value) } : rule);
  return JSON.parse(JSON.stringify(language, encode));
}
