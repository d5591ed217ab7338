import { availableParallelism, cpus, totalmem } from 'node:os';
import { FITS, SUITES } from './suites.ts';

const names = process.argv.slice(2);
const all = [...SUITES, ...FITS];
const unknown = names.find((name) => !all.some((suite) => suite.name === name));
if (unknown !== undefined) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${all.map(({ name }) => name).join(', ')}.`,
  );
  process.exit(2);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus()[0].model}, ${availableParallelism()} cores, ${memory} GB, Node ${process.versions.node}`,
);
for (const suite of names.length === 0 ? SUITES : all.filter(({ name }) => names.includes(name))) {
  console.log(`\n## ${suite.name}\n\n| What | Measured | Target |\n| --- | --- | --- |`);
  for await (const { what, measured, target = '' } of suite.run())
    console.log(`| ${what} | ${measured} | ${target} |`);
}
