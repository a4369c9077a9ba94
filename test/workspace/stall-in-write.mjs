// Loaded into a process with --import: stops it for good inside the transaction that stores a binding.
import fs from 'node:fs';
import Database from 'better-sqlite3';

const { prepare } = Database.prototype;

Database.prototype.prepare = function (sql) {
  const statement = prepare.call(this, sql);
  if (!sql.startsWith('INSERT INTO occurrences')) return statement;
  // With so small a cache, the unfinished transaction's pages reach the disk.
  this.pragma('cache_size = 1');
  const { run } = statement;
  statement.run = (...values) => {
    run.apply(statement, values);
    fs.writeSync(process.stdout.fd, this.inTransaction ? 'writing' : 'outside a transaction');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  return statement;
};
