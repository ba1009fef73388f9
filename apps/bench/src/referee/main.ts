import { createInterface } from 'node:readline';
import { refereeLine } from './lines.ts';

// A reader such as `head` may leave early.
process.stdout.on('error', () => process.exit(0));

for await (const line of createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY })) {
  const result = refereeLine(line);
  if (result) console.log(JSON.stringify(result));
}
