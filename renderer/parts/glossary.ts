/** Terms of art, for readers who are neither programmers nor statisticians. */
export const GLOSSARY = {
  'Known text': 'A text whose author is not in doubt. Publius learns each author’s habits from these alone.',
  'Questioned text': 'A text whose author you want to find. Nothing is learned from it.',
  'Reference text': 'A text by someone who is not a candidate. It shows how common a habit is among writers.',
  Exhibit:
    'A file exactly as you added it. Its SHA-256 is a code worked out from its bytes: any change to the file would give another.',
  Exclusion:
    'A passage that is not analysed, such as a quoted reply. The file is untouched, and the switch takes the passage back.',
  Fingerprint:
    'One code for the whole case: files, edits, notes and runs. Keep it somewhere else. If a later check gives the same code, nothing has changed.',
  Candidate: 'An author of known texts, and so a possible answer.',
  Feature:
    'Something that can be counted in a text, such as a word, a character n-gram or a sentence’s length.',
  Habit:
    'A choice between variants of one thing, such as “u” and “you”. It is counted out of the chances that the writer had to make it.',
  Concordance: 'Each place where a feature occurs, with the words on either side.',
  'Cross-validation':
    'The known texts are dealt into groups, called folds. Each fold in turn is set aside and attributed by a model that learned from the others only.',
  'Leave-one-out':
    'Each known text in turn is attributed by a model that learned from all the others. It makes the most of few texts, and is slow with many.',
  Split:
    'The known texts are dealt once into three parts. The model learns from the first. Choose settings by the second, and report the third.',
  'Test set':
    'The model learns from all the known texts, and is marked on the questioned texts whose true authors you have given.',
  'Open set':
    'If someone else could be the author (an open set), a candidate is named only when the text is nearer to them than a stranger’s would be. If not (a closed set), that test is skipped, and a stranger’s text may get a candidate’s name.',
  'Macro F1':
    'For each author, F1 balances texts wrongly given to them against texts of theirs that were missed. Macro F1 is the average, with every author weighing the same.',
  'Calibration error':
    'The average gap between the probability given to an answer and how often such answers were right. Zero is perfect. With few texts it is a rough figure.',
  Baseline: 'The score to be had without reading the texts. A method is only worth what it adds to this.',
  Interval:
    'The range that the figure could plausibly take with other texts of the same kind. With few texts it is wide.',
  'Paired interval':
    'Both models answer the same texts, and the interval comes from the texts on which they differ. If it includes zero, the change may be noise.',
  Ablation: 'Taking one kind of feature away and testing again, to learn what it adds.',
  Profile: 'How often each n-gram of one to four letters occurs in a language.',
  'Topic SVM':
    'A support vector machine that gives each word a weight for or against a label. A text whose weights add up to more than zero gets the label.',
  'Language model':
    'It gives the probability of each token from the few before it, as learned from one author’s texts. A token is a word or a punctuation mark, or else a character.',
  'Likelihood ratio':
    'How many times more probable the findings are if the candidate wrote the text than if someone else did. It is not the probability that the candidate wrote it.',
  Cllr: 'The cost of the ratios in trials whose answers are known. A confident wrong one costs most. Zero is perfect, and 1 is no better than saying nothing.',
  'Cllr min':
    'What Cllr would be if the same scores were turned into ratios perfectly. A wide gap shows poor calibration.',
  AUC: 'How often a same-author trial outscores a different-author one. A coin gets 0.5, and a perfect method 1.',
  'Equal error rate':
    'The share of wrong answers, if the line is drawn where both kinds of error are as common.',
  Inconclusive:
    'These texts do not allow a ratio that could be trusted. That speaks neither for the candidate nor against.',
  Stale:
    'Texts that this run used have since been added to, changed or removed. It can still be opened, repeated and reported.',
  'Misleading evidence':
    'A ratio that points the wrong way: below 1 for the true author, or above 1 for someone else.',
  Bounds:
    'A validation on a few dozen authors cannot show that a ratio of a million is right. No ratio is reported beyond what its trials support.',
} as const;

export type TermName = keyof typeof GLOSSARY;
