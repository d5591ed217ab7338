import { availableParallelism, cpus, totalmem } from 'node:os';
import { SUITES } from './suites.ts';

const names = process.argv.slice(2);
const unknown = names.find((name) => !SUITES.some((suite) => suite.name === name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${SUITES.map(({ name }) => name).join(', ')}.`,
  );
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${memory} GB, Node ${process.versions.node}`,
);
for (const suite of SUITES.filter(({ name }) => names.length === 0 || names.includes(name))) {
  console.log(`\n## ${suite.name}\n\n| What | Measured | Target |\n| --- | --- | --- |`);
  for await (const { what, measured, target = '' } of suite.run())
    console.log(`| ${what} | ${measured} | ${target} |`);
}
