/** Terms of art, for readers who are neither programmers nor statisticians. */
export const GLOSSARY = {
  'Known text': 'A text whose author is not in doubt. Publius learns each author’s habits from these alone.',
  'Questioned text': 'A text whose author you want to find. Nothing is learned from it.',
  'Reference text': 'A text by someone who is not a candidate. It shows how common a habit is among writers.',
  Candidate: 'An author of known texts, and so a possible answer.',
  Feature:
    'Something that can be counted in a text, such as a word, a run of letters or a sentence’s length.',
  Concordance: 'Each place where a feature occurs, with the words on either side.',
  'Cross-validation':
    'The known texts are dealt into groups, called folds. Each fold in turn is set aside and attributed by a model that learned from the others only.',
  Baseline: 'The score to be had without reading the texts. A method is only worth what it adds to this.',
  Interval:
    'The range that the figure could plausibly take with other texts of the same kind. With few texts it is wide.',
  'Paired interval':
    'Both models answer the same texts, and the interval comes from the texts on which they differ. If it includes zero, the change may be noise.',
  Ablation: 'Taking one kind of feature away and testing again, to learn what it adds.',
} as const;

export type TermName = keyof typeof GLOSSARY;
