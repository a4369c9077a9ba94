// Diagrams of dependencies and calls, as Mermaid text.
import type { Row } from './answer.ts';
import type { AnswerWriter } from './writer.ts';

export type Format = { format?: 'text' | 'mermaid' };

export interface MermaidNode {
  /** Unique even among nodes of the same name. */
  key: string;
  name: string;
  /** Our own word, shown in brackets. */
  note?: string | undefined;
}

export interface MermaidEdge {
  row: Row;
  from: MermaidNode;
  to: MermaidNode;
  isDotted: boolean;
  label?: string | undefined;
}

/** `dotted` says what a dotted arrow means. The `nodes` are shown even if no edge is. */
export function writeMermaid(
  writer: AnswerWriter,
  dotted: string,
  nodes: readonly MermaidNode[],
  edges: readonly MermaidEdge[],
): void {
  const ids = new Map<string, string>();
  const nodeText = ({ key, name, note }: MermaidNode): string => {
    const known = ids.get(key);
    if (known) return known;
    const id = `u${ids.size}`;
    ids.set(key, id);
    return `${id}["${name.replace(/[^\p{L}\p{N}_. -]/gu, '_')}${note ? ` (${note})` : ''}"]`;
  };
  writer.line('```mermaid');
  writer.line('graph LR');
  if (edges.some(({ isDotted }) => isDotted)) writer.line(` %% dotted: ${dotted}`);
  for (const node of nodes) writer.line(` ${nodeText(node)}`);
  const drawn = new Set<string>();
  for (const { row, from, to, isDotted, label } of edges) {
    const arrow = (isDotted ? '-.->' : '-->') + (label ? `|${label}|` : '');
    const key = `${from.key} ${arrow} ${to.key}`;
    if (writer.row(row) && !drawn.has(key)) writer.line(` ${nodeText(from)} ${arrow} ${nodeText(to)}`);
    drawn.add(key);
  }
  writer.line('```');
}
