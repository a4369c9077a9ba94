// Colour, for terminals only: pipes and files get plain text.
import { styleText } from 'node:util';

type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan';

const FILE_HEADING = /^\S.*\.(pas|pp|inc|dpr|dpk|lpr|dfm|fmx|lfm|dproj)(:[\d-]+)?$/i;
/** ` TOrder.Save 62: ` in a row, `62 ` in source text. */
const LINE_NUMBER = /(?<=^ +(?:\S+ )?)\d[\d,]*(?=: )|^\d+(?= |$)/;

export function hasColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  return hasColour(stream) ? styleText(style, text, { validateStream: false }) : text;
}

/** Adds colour to an answer, and changes none of its text. */
export function paintAnswer(text: string, isError: boolean): string {
  if (!hasColour()) return text;
  const paintLine = (line: string, at: number): string => {
    if (at === 0) return paint(isError ? 'red' : 'bold', line);
    if (FILE_HEADING.test(line)) return paint('cyan', line);
    if (/^\d+ (references?|calls?|more cut|assumed|possible|warnings?)\b/.test(line)) return paint('bold', line);
    const tagged = line.replace(/(?<=^ .*: .* )\[[^[\]]+\]$/, (tag) => paint('yellow', tag));
    return tagged.replace(LINE_NUMBER, (number) => paint('green', number));
  };
  return text.split('\n').map(paintLine).join('\n');
}
