// Turns a case's markers and calls into checks, runs them, and lists what is wrong.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { bytesOf, type CaseCall, type Marker, readCase, type Section } from './case-file.ts';
import { outputOfProgram } from './free-pascal.ts';
import { type Answer, coldWorkspace, type Row, type TestWorkspace } from './pasgraph.ts';
import { seedCache } from './seeded-cache.ts';

interface Check {
  tool: string;
  input: object;
  /** What is wrong with the answer. */
  judge(answer: Answer): string[];
}

type Place = Pick<Row, 'file' | 'line' | 'column'>;

const lineOf = ({ file, line }: Place) => `${file}:${line}`;
const spotOf = (place: Place) => `${lineOf(place)}:${place.column}`;
const positionOf = ({ file, line, column }: Place) => ({ file, line, column });
const isFirm = (row: Row) => row.certainty !== 'possible' && row.role !== 'inactive';
const labelled = (fault: string, items: string[]) => items.map((item) => `${fault} ${item}`);
const without = (items: string[], others: string[]) => items.filter((item) => !others.includes(item));

function difference(wanted: string[], got: string[], open = false) {
  return [...labelled('missing', without(wanted, got)), ...labelled('extra', open ? [] : without(got, wanted))];
}

function compareSpots(wanted: Place[], rows: Place[], open = false) {
  const got = rows.map(spotOf);
  const repeated = got.filter((spot, index) => got.indexOf(spot) !== index);
  return [...labelled('repeated', repeated), ...difference(wanted.map(spotOf), got, open)];
}

function markerCheck(marker: Marker, markers: Marker[]): Check {
  const marked = (sign: string) => markers.filter((other) => other.sign === sign && other.label === marker.label);
  if (marker.sign === '#') {
    const isExplicit = (row: Row) => isFirm(row) && !row.implicit && row.role !== 'form';
    return {
      tool: 'references',
      input: { ...positionOf(marker), limit: 1000 },
      judge: ({ rows, isError, text }) =>
        isError ? [text] : compareSpots(marked('@'), rows.filter(isExplicit), marker.open),
    };
  }
  const mayBeUnbound = marker.label === '?';
  if (!mayBeUnbound && marked('#').length !== 1) throw new Error(`{#${marker.label}} must stand exactly once`);
  const isDeclarationInCase = (row: Row) =>
    row.role === 'declaration' && isFirm(row) && !row.file.startsWith('..') && !path.isAbsolute(row.file);
  return {
    tool: 'definition',
    input: positionOf(marker),
    judge: ({ rows, code, text }) =>
      code && !(mayBeUnbound && code === 'not-bound')
        ? [text]
        : compareSpots(marked('#'), rows.filter(isDeclarationInCase)),
  };
}

function callCheck({ tool, input, expected }: CaseCall, markers: Marker[]): Check {
  const linesNamed = (label: string) => {
    if (label.includes(':')) return [label];
    const named = markers.filter((marker) => marker.sign === '=' && marker.label === label);
    if (named.length === 0) throw new Error(`no {=${label}} in the case`);
    return named.map(lineOf);
  };
  const { where = {}, has = [], lacks = [], including = [], excluding = [], error, mayRefuse } = expected;
  const counts = (row: Row) =>
    Object.entries(where).every(([key, value]) => (row[key] ?? null) === value) &&
    ('certainty' in where || 'role' in where || isFirm(row));
  const judge = ({ rows, text, code }: Answer) => {
    if (mayRefuse && !code) return [];
    if (code !== (error ?? mayRefuse)) return [code ? `error ${code}: ${text}` : 'no error'];
    const got = rows.filter(counts).map(lineOf);
    const says = (word: string) => text.toLowerCase().includes(word.toLowerCase());
    const forbidden = excluding.flatMap(linesNamed).filter((line) => got.includes(line));
    const unsaid = has.filter((word) => !says(word));
    return [
      ...(expected.rows ? difference(expected.rows.flatMap(linesNamed), got) : []),
      ...difference(including.flatMap(linesNamed), got, true),
      ...labelled('extra', forbidden),
      ...labelled('does not say', unsaid),
      ...labelled('says', lacks.filter(says)),
    ];
  };
  return { tool, input, judge };
}

function unpack({ root, write }: TestWorkspace, files: Section[]) {
  for (const section of files) {
    const file = path.join(root, section.name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (section.flags.includes('link')) fs.symlinkSync(section.text.trim(), file);
    else write({ [section.name]: bytesOf(section) });
  }
  const tracked = files.filter(({ flags }) => flags.includes('tracked')).map(({ name }) => name);
  if (tracked.length === 0) return;
  execFileSync('git', ['init', '-q'], { cwd: root });
  execFileSync('git', ['add', '-f', '--', ...tracked], { cwd: root });
}

function phraseFaults(root: string, { name, flags, text }: Section, isWanted: boolean) {
  const squeezed = (bytes: Buffer) => bytes.toString('latin1').replace(/[ \t\r\n]+/g, '');
  const content = squeezed(fs.readFileSync(path.join(root, name)));
  const holds = (phrase: string) =>
    content.includes(squeezed(bytesOf({ name, flags: without(flags, ['bom']), text: phrase })));
  const wrong = text.split('\n').filter((phrase) => phrase.trim() && holds(phrase) !== isWanted);
  return labelled(`${name} ${isWanted ? 'lacks' : 'holds'}`, wrong);
}

function buildFaults(root: string, [words, wanted]: string[]) {
  const printed = outputOfProgram(root, words.split(' '));
  return printed === wanted ? [] : [`${words} gives "${printed}"`];
}

/** Call it inside a test. */
export function faultsOfCase(file: string) {
  const { args, cwd, calls, builds, files, after, holds, lacks, markers } = readCase(file);
  const checks = [
    ...markers.filter(({ sign }) => sign !== '=').map((marker) => markerCheck(marker, markers)),
    ...calls.map((call) => callCheck(call, markers)),
  ];
  if (checks.length === 0) throw new Error('the case checks nothing');
  const opened = coldWorkspace({}, args, cwd);
  const { root, askAll } = opened;
  unpack(opened, files);
  seedCache(
    opened,
    files.map(({ name }) => name),
  );
  const answers = askAll(checks.map(({ tool, input }) => [tool, input]));
  const wrongAnswers = checks.flatMap(({ tool, input, judge }, index) => {
    const answer = answers[index];
    // It has the code of a wrong argument, which a case may expect.
    const faults = /^Unknown tool/m.test(answer.text) ? [answer.text] : judge(answer);
    return faults.length > 0 ? [`${tool} ${JSON.stringify(input)}: ${faults.join('; ')}`] : [];
  });
  const wrongFiles = after.filter(
    (section) => !fs.readFileSync(path.join(root, section.name)).equals(bytesOf(section)),
  );
  return [
    ...wrongAnswers,
    ...wrongFiles.map(({ name }) => `${name} has other bytes than expected`),
    ...holds.flatMap((section) => phraseFaults(root, section, true)),
    ...lacks.flatMap((section) => phraseFaults(root, section, false)),
    ...builds.flatMap((build) => buildFaults(root, build)),
  ];
}
