import type { Task } from '../core/compute.ts';
import { pageView, recognisePage } from './ocr/tasks.ts';
import { readBatch } from './read.ts';

export const CORPUS_TASKS: readonly Task[] = [readBatch, recognisePage, pageView];
