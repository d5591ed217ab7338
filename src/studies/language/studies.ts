import { classify, labelList, trainClassifier } from '../classification/classify.ts';
import type { Study } from '../study.ts';
import { identificationTest } from './identification-test.ts';
import { identification } from './identification.ts';
import { generation, nextToken, sentenceSteps } from './prediction.ts';
import { summaryTest, trainSummariser } from './summary-training.ts';
import { summary } from './summary.ts';
import { entropy, perplexity } from './surprise.ts';

/** Those of the Tools screen. */
export const TOOL_STUDIES: readonly Study[] = [
  identification,
  identificationTest,
  classify,
  trainClassifier,
  labelList,
  perplexity,
  entropy,
  nextToken,
  sentenceSteps,
  generation,
  summary,
  summaryTest,
  trainSummariser,
];
