// After `npm test` on a machine that has everything: a skipped test would be a check that cannot fail.
import { readFileSync } from 'node:fs';
import { say } from './steps.js';

/** Needs Electron's runtime, which not every machine can have. */
const MAY_SKIP = 'electron.spec.ts';

/**
 * @typedef {{ assertionResults: { status: string, fullName: string }[] }} UnitFile
 * @typedef {{ file: string, title: string, tests: { status: string }[] }} Flow
 * @typedef {{ specs?: Flow[], suites?: Suite[] }} Suite
 */

/** @type {(suite: Suite) => Flow[]} */
const flowsIn = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(flowsIn)];

/** @type {{ testResults: UnitFile[] }} */
const units = JSON.parse(readFileSync('test-results/unit.json', 'utf8'));
const flows = flowsIn(JSON.parse(readFileSync('test-results/flows.json', 'utf8')));

const skipped = [
  ...units.testResults
    .flatMap((file) => file.assertionResults)
    .filter(({ status }) => status !== 'passed' && status !== 'failed')
    .map(({ fullName }) => fullName),
  ...flows
    .filter(({ file, tests }) => file !== MAY_SKIP && tests.some(({ status }) => status === 'skipped'))
    .map(({ title }) => title),
];
for (const name of skipped) say(`Skipped: ${name}`);
process.exitCode = skipped.length ? 1 : 0;
