// --sarif: the rows of an answer as a SARIF 2.1.0 log, which CI systems show beside the code.

import { pathToFileURL } from 'node:url';
import { VERSION } from '../base/version.ts';
import type { Outcome, Row } from '../service/index.ts';
import { gapIn, severityOf } from './findings.ts';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', hint: 'note' };
const ROOT = '%SRCROOT%';

function resultOf(row: Row, rootUri: string): object {
  const { file, line, column, endLine, endColumn, role, rule = role, code = rule, message = rule, caveat } = row;
  const uri = pathToFileURL(file).href;
  const artifactLocation = uri.startsWith(rootUri)
    ? { uri: uri.slice(rootUri.length).replaceAll(':', '%3A'), uriBaseId: ROOT }
    : { uri };
  return {
    ruleId: code,
    level: LEVELS[severityOf(row) ?? 'hint'],
    // Single braces would be placeholders.
    message: { text: (caveat ? `${message} (check first: ${caveat})` : message).replace(/[{}]/g, '$&$&') },
    locations: [
      { physicalLocation: { artifactLocation, region: { startLine: line, startColumn: column, endLine, endColumn } } },
    ],
  };
}

/** Paths are relative to the working folder. A call that failed or is incomplete is no successful run. */
export function sarifLog(outcome: Outcome): string {
  const { failure, text, rows } = outcome;
  const rootUri = pathToFileURL(process.cwd()).href.replace(/\/?$/, '/');
  const trouble = failure ? text : gapIn(outcome);
  const run = {
    tool: { driver: { name: 'pasgraph', version: VERSION } },
    invocations: [
      {
        executionSuccessful: !trouble,
        toolExecutionNotifications: trouble ? [{ level: 'error', message: { text: trouble } }] : [],
      },
    ],
    originalUriBaseIds: { [ROOT]: { uri: rootUri } },
    columnKind: 'utf16CodeUnits',
    // An empty list would say that nothing was found.
    results: failure ? undefined : rows.map((row) => resultOf(row, rootUri)),
  };
  return JSON.stringify({ $schema: SCHEMA, version: '2.1.0', runs: [run] });
}
