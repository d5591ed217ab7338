import type { Task } from '../core/compute.ts';
import { packCase, unpackCase } from './archive.ts';
import { compareRuns } from './compare.ts';
import { draftExhibits, storeImport } from './intake.ts';
import { checkFiles, checkIntegrity } from './integrity.ts';
import { previewImport } from './proposal.ts';
import { applyRule, reworkTexts } from './rework.ts';
import { lookUp, makeRun } from './study.ts';

export const CASE_TASKS: readonly Task[] = [
  previewImport,
  storeImport,
  draftExhibits,
  reworkTexts,
  applyRule,
  lookUp,
  makeRun,
  compareRuns,
  checkIntegrity,
  checkFiles,
  packCase,
  unpackCase,
];
