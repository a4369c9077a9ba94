// Finds the source lines in a stack trace.

export interface Frame {
  /** As the program printed it, often without a folder. */
  file: string;
  line: number;
}

const MAX_TRACE_LINE = 1000;
const FORMS = [
  // Free Pascal
  /\bline (?<line>\d+) of (?<file>.+)/,
  // The JCL
  /\(Line (?<line>\d+), "(?<file>[^"]+)"/,
  // DUnit with the JCL, and the text of a failed Assert
  /(?<file>[^\s\\/(]+\.(?:pas|pp|inc|dpr|lpr))(?::|, line )(?<line>\d+)/i,
];

export function framesIn(lines: readonly string[]): Frame[] {
  return lines.flatMap((text) => {
    const found = FORMS.map((form) => form.exec(text.slice(-MAX_TRACE_LINE))?.groups).find(Boolean);
    return found?.file ? { file: found.file.trim(), line: Number(found.line) } : [];
  });
}
