// Loaded into a process with --import. Till.pas is gone just when it is read, and then back, as in a checkout. That
// happens VANISH_TIMES times.
import fs from 'node:fs';

const { readFileSync } = fs;
let left = Number(process.env.VANISH_TIMES);

fs.readFileSync = (file, ...rest) => {
  if (!String(file).endsWith('Till.pas') || left-- <= 0) return readFileSync(file, ...rest);
  const content = readFileSync(file);
  fs.unlinkSync(file);
  try {
    return readFileSync(file, ...rest);
  } finally {
    fs.writeFileSync(file, content);
  }
};
