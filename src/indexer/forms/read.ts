// Reads a form file of either format. A binary one is rendered as text first, so that one parser serves both.
import { decode } from '../source/decode.ts';
import { BinaryInput, isBinaryForm } from './binary-input.ts';
import { parseObject } from './parse.ts';
import { type Rendering, renderBinary } from './render.ts';
import { Tokens } from './tokens.ts';
import type { Form } from './tree.ts';

export interface FormSource {
  file: string;
  bytes: Buffer;
  /** The code page of text that is not Unicode. */
  encoding: string;
}

function render({ file, bytes, encoding }: FormSource): Rendering | undefined {
  return isBinaryForm(bytes) ? renderBinary(new BinaryInput(file, bytes, encoding), /\.lfm$/i.test(file)) : undefined;
}

/** The text that a form's lines and columns refer to. Throws FormDamaged for a binary form. */
export function formText(source: FormSource): string {
  return (render(source) ?? decode(source.bytes, source.encoding)).text;
}

/** Throws FormDamaged. */
export function readForm(source: FormSource): Form {
  const rendering = render(source);
  const { text } = rendering ?? decode(source.bytes, source.encoding);
  const tokens = new Tokens(source.file, text, rendering?.names);
  const form: Form = { root: parseObject(tokens), binary: rendering !== undefined };
  if (tokens.peek() !== undefined) form.ignoredFrom = tokens.lineOfNext();
  return form;
}
