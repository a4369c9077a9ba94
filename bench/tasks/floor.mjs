// What a task would take if pasgraph's answers held only what the request asks for.
import { sum } from '../support/measure.mjs';

const bytesOf = (texts) => sum(texts.map((text) => Buffer.byteLength(text)));

/** Each once, and none that is a part of another. A change must say which files it wrote. */
function statementOf({ facts = [], listed, changes = {} }, steps) {
  const items = listed ? steps.flatMap(({ output }) => output.match(listed) ?? []) : [];
  const all = [...new Set([...facts, ...items, ...Object.keys(changes)])];
  return all.filter((one) => !all.some((other) => other !== one && other.includes(one))).join(' ');
}

/** The bytes of the calls themselves, and of the shortest answer. */
export function floorOf({ task, pasgraph }) {
  return { asked: bytesOf(pasgraph.map(({ command }) => command)), told: bytesOf([statementOf(task, pasgraph)]) };
}
