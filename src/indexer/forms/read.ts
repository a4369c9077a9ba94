// Reads a form file of either format. A binary one is rendered as text first, so that one parser serves both.

import { decode, looksBinary, NOT_TEXT } from '../../base/encoding/decode.ts';
import type { Encoding } from '../../base/encoding/encoding.ts';
import { isLazarusFile } from '../../base/file-kinds.ts';
import { BinaryInput, isBinaryForm } from './binary-input.ts';
import { FormDamaged } from './damage.ts';
import { parseObject } from './parse.ts';
import { type Rendering, renderBinary } from './render.ts';
import { Tokens } from './tokens.ts';
import type { Form, FormObject } from './tree.ts';

export interface FormSource {
  file: string;
  bytes: Buffer;
  /** For text without a BOM. */
  encoding: Encoding;
}

function render({ file, bytes, encoding }: FormSource): Rendering | undefined {
  return isBinaryForm(bytes) ? renderBinary(new BinaryInput(file, bytes, encoding), isLazarusFile(file)) : undefined;
}

function decoded({ file, bytes, encoding }: FormSource): { text: string } {
  if (looksBinary(bytes)) throw new FormDamaged(file, 'start', 0, `it ${NOT_TEXT}`);
  return decode(bytes, encoding);
}

/** The text that a form's lines and columns refer to. Throws FormDamaged. */
export function formText(source: FormSource): string {
  return (render(source) ?? decoded(source)).text;
}

/** The tree of a text that no file holds yet. Throws FormDamaged. */
export function parseFormText(file: string, text: string): FormObject {
  return parseObject(new Tokens(file, text));
}

/** Throws FormDamaged. */
export function readForm(source: FormSource): Form {
  const rendering = render(source);
  const { text } = rendering ?? decoded(source);
  const tokens = new Tokens(source.file, text, rendering?.names);
  const form: Form = { root: parseObject(tokens), binary: rendering !== undefined };
  if (tokens.peek() !== undefined) form.ignoredFrom = tokens.lineOfNext();
  return form;
}
