import { counted } from '../../core/wording.ts';
import { FAMILIES } from '../../features/families.ts';
import { idleOptions, methodById } from '../../methods/attribution/methods.ts';
import { settingsOf, type ModelOptions } from '../../methods/attribution/settings.ts';
import type { Account } from '../account.ts';
import { AUTHORS, type Nouns } from './nouns.ts';
import { CHEN, MOSTELLER } from './references.ts';

const SURVEY =
  'Stamatatos, E. (2009). A survey of modern authorship attribution methods. Journal of the American Society for Information Science and Technology, 60(3), 538–556.';
const BURROWS =
  'Burrows, J. (2002). ‘Delta’: a measure of stylistic difference and a guide to likely authorship. Literary and Linguistic Computing, 17(3), 267–287.';
const BAYES =
  'McCallum, A. and Nigam, K. (1998). A comparison of event models for Naive Bayes text classification. AAAI-98 Workshop on Learning for Text Categorization, 41–48.';

type Description = readonly [how: string, ...references: string[]];

/** A method that is not here is described by its own help. */
const descriptionsOf = ({ one, many }: Nouns): Partial<Record<string, Description>> => ({
  auto: [
    `It measures how alike every two texts are in each feature, adds these similarities up, and learns from the known texts how they point to each ${one} (kernel ridge regression). The combination is Publius’s own; the references cover its parts.`,
    'Saunders, C., Gammerman, A. and Vovk, V. (1998). Ridge regression learning algorithm in dual variables. Proceedings of the 15th International Conference on Machine Learning, 515–521.',
  ],
  'naive-bayes': [
    `It asks under which ${one}’s frequencies the text is likeliest, taking each occurrence as independent of the others.`,
    BAYES,
  ],
  'boolean-bayes': [
    `It asks under which ${one} the text is likeliest, going only by whether each item is present or absent.`,
    BAYES,
  ],
  delta: [
    'It puts the rates of frequent items on a common scale, and finds the known text whose rates differ least on average.',
    BURROWS,
  ],
  'cosine-delta': [
    'It puts the rates of frequent items on a common scale, and compares texts by the angle between their profiles.',
    BURROWS,
    'Evert, S., Proisl, T., Jannidis, F., Reger, I., Pielström, S., Schöch, C. and Vitt, T. (2017). Understanding and explaining Delta measures for authorship attribution. Digital Scholarship in the Humanities, 32(suppl. 2), ii4–ii16.',
  ],
  'mosteller-wallace': [
    `Among those items it picks the markers whose rates differ most surely between the ${many}, models each one’s count as negative binomial, and adds up the log odds.`,
    MOSTELLER,
  ],
  'centroid-delta': [
    `It puts the rates of frequent items on a common scale, and finds the ${one} whose average rates differ least from the text’s.`,
    BURROWS,
  ],
  nsc: [
    `It takes each ${one}’s average rates of frequent items, drops the differences between ${many} that are small beside their variation, and finds the ${one} whose remaining profile is nearest.`,
    'Tibshirani, R., Hastie, T., Narasimhan, B. and Chu, G. (2002). Diagnosis of multiple cancer types by shrunken centroids of gene expression. Proceedings of the National Academy of Sciences, 99(10), 6567–6572.',
  ],
  knn: [
    'It finds the known texts that are most like the text, and lets them vote.',
    'Cover, T. M. and Hart, P. E. (1967). Nearest neighbor pattern classification. IEEE Transactions on Information Theory, 13(1), 21–27.',
  ],
  'topic-svm': [
    `It weighs each item by how rare it is among the known texts, draws the widest boundary between each ${one}’s known texts and the rest, and sees on which side the text falls.`,
    'Hsieh, C.-J., Chang, K.-W., Lin, C.-J., Keerthi, S. S. and Sundararajan, S. (2008). A dual coordinate descent method for large-scale linear SVM. Proceedings of the 25th International Conference on Machine Learning, 408–415.',
  ],
  perplexity: [
    `It makes a language model for each ${one}, which predicts each item from those just before it, and asks which model is least surprised by the text. Where ${many} start level, each model’s surprise is measured against its surprise at the other ${many}’ known texts.`,
    CHEN,
  ],
  svm: [
    `It draws the widest boundary between each ${one}’s known texts and the rest, and sees on which side the text falls.`,
    'Cortes, C. and Vapnik, V. (1995). Support-vector networks. Machine Learning, 20(3), 273–297.',
  ],
});

export function classifierAccount(
  options: ModelOptions,
  nouns: Nouns,
): Pick<Account, 'method' | 'references' | 'idle'> {
  const { one, any, Many } = nouns;
  const [differ, amount] =
    nouns === AUTHORS
      ? ['Writers differ in habits', 'much they wrote']
      : ['Classes of text differ in ways', 'many texts it has'];
  const { method, features, top, select, prior } = settingsOf(options);
  const { label, help } = methodById(method);
  const [how, ...references] = descriptionsOf(nouns)[method] ?? [help];
  const names = FAMILIES.flatMap((family) => {
    const used = family.features.filter((feature) => features.some(({ id }) => id === feature.id));
    return used.length ? `${family.label}: ${used.map(({ label }) => label.toLowerCase()).join(', ')}.` : [];
  });
  const kept = top ? ` Of each feature, at most ${counted(top, 'item')} were kept, ranked by ${select}.` : '';
  const lean = method !== 'auto' ? ` This method can lean all the same to ${any} with more text.` : '';
  const start =
    prior === 'equal'
      ? `Every ${one} started level, however ${amount}.${lean}`
      : `${Many} with more known texts were favoured from the start.`;
  return {
    method: [
      `${differ} that can be counted. These features were counted in each text. ${names.join(' ')}${kept}`,
      `The method is “${label}”. ${how} ${start}`,
    ],
    references: [SURVEY, ...references],
    idle: idleOptions(methodById(method)),
  };
}
