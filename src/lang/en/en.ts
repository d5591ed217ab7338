import type { Language } from '../language.ts';
import { isWord, tagger } from './tagger.ts';
import { variation } from './variation.ts';

export const en: Language = {
  functionWords: `a about above according across after afterwards again against ago ain't all almost along already also although
    always am amid amidst among amongst an and another any anybody anyone anything anyway anywhere are aren't around
    as at away be because been before behind being below beneath beside besides between beyond both but by can cannot
    can't could couldn't despite did didn't do does doesn't doing don't down during each either else enough even ever
    every everybody everyone everything everywhere except few for from further had hadn't has hasn't have haven't
    having he he'd he'll hence her here hers herself he's him himself his how however i i'd if i'll i'm in indeed inside
    instead into is isn't it its it's itself i've just least less let's many may me meanwhile might mine more moreover
    most much must my myself near neither never nevertheless no nobody none nor not nothing now nowhere of off often
    on once one only onto or other others otherwise ought our ours ourselves out outside over own per perhaps quite
    rather same several shall she she'd she'll she's should shouldn't since so some somebody somehow someone something
    sometimes somewhat somewhere still such than that that's the their theirs them themselves then there thereby
    therefore there's these they they'd they'll they're they've things this those though through throughout thus till
    to together too toward towards under unless until up upon us very via was wasn't we we'd we'll were we're weren't
    we've what whatever what's when whenever where whereas whereby wherever whether which while whilst who whoever
    whom whose why will with within without won't would wouldn't yet you you'd you'll your you're yours yourself you've`,
  // Those that R's stylo deletes.
  pronouns: `i me my mine myself we us our ours ourselves you your yours yourself thou thee thy thyself ye he him his himself
    she her hers herself they them their themselves`,
  abbreviations: 'messrs gen gov sen rev hon col capt lt sgt',
  adverbs: {
    ending: /^\p{L}{2,}ly$/u,
    others: `again almost already also always enough even ever here however indeed instead just never now often once quite
      rather seldom sometimes soon still then there therefore thus too very well yet`,
    exceptions: `ally anomaly apply assembly belly bully comply costly deadly elderly family fly friendly holy imply italy jelly
      july lonely lovely melancholy monopoly multiply rally rely reply silly supply ugly`,
  },
  modals: `can cannot can't could couldn't may might must mustn't ought shall shan't should shouldn't will won't would
    wouldn't almost apparently appear appeared appears approximately arguably assume believe conceivably doubt
    fairly generally guess largely likely mainly maybe mostly perhaps possible possibly presumably probable probably
    quite rather relatively roughly seem seemed seemingly seems somehow somewhat suggest suggests suppose supposedly
    tend tends think typically unlikely usually`,
  cues: {
    phrases: new RegExp(
      `\\b(?:${[
        'this (?:paper|article|report|letter|study|work|essay|note|memo|statement)',
        'in (?:conclusion|summary|short|brief|sum)',
        'to (?:conclude|sum up|summari[sz]e)',
        '(?:we|i) (?:have )?(?:present|propose|describe|introduce|conclude|recommend|show|demonstrate|find|argue)(?:d|ed|n)?',
        '(?:results|findings|experiments|evidence) (?:show|suggest|indicate|demonstrate)s?',
        '(?:the|our|my) (?:purpose|aim|goal|main point)',
        '(?:i am|we are) writing',
      ].join('|')})\\b`,
    ),
    headings: /\b(?:conclu\w+|summary|discussion|findings|recommendations?)\b/i,
  },
  tagger,
  variation,
  isWord,
};
