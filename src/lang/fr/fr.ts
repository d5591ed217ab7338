import type { Language } from '../language.ts';

export const fr: Language = {
  functionWords: `à afin ai ainsi alors après as assez au aucun aucune aujourd'hui auprès aussi autant autour autre autres aux avaient
    avais avait avant avec avez avoir avons a aurait bien c ça car ce ceci cela celle celles celui cependant ces cet cette
    ceux chacun chaque chez comme comment contre d dans de déjà depuis des dès donc dont du elle elles en encore enfin
    ensuite entre es est et étaient étais était été êtes être eu eut eux fut ici il ils j jamais je jusqu jusque l la là
    laquelle le lequel les leur leurs lorsqu lorsque lui m ma mais malgré me même mes moi moins mon n ne ni non nos notre
    nous on ont or ou où par parce parfois pas pendant personne peu peut plus plutôt pour pourquoi pourtant presque puis
    puisque qu quand que quel quelle quelqu quelque quelques qui quoi rien s sa sans se selon sera serait ses si soi soit
    son sont sous souvent suis sur t ta tandis tant te tel telle tes toi ton toujours tous tout toute toutes très trop tu
    un une vers vos votre vous y`,
  pronouns: `je j me m moi mon ma mes tu te t toi ton ta tes il elle lui se soi son sa ses nous notre nos vous votre vos ils
    elles eux leur leurs`,
  abbreviations: 'mme mlle',
  elided: 'l d j m n s t c qu jusqu lorsqu puisqu quoiqu quelqu',
  variation: {
    spellings: `beaucoup, bcp; pourquoi, pk, pq; parce que, pcq, psk; quoi, koi; qui, ki; toujours, tjs, tjrs; demain, 2m1, dmn;
      aujourd'hui, ajd, auj; ça, ca; pour, pr; dans, ds; tout, tt; vous, vs; avec, avc; quand, qd; désolé, dsl; oui, ouais, ouai, wi;
      rendez-vous, rdv; s'il te plaît, s'il te plait, stp; s'il vous plaît, s'il vous plait, svp; clé, clef`,
    greetings: `bonjour, bonsoir, salut, coucou, cher, chère, bjr, slt, cc`,
    signOffs: `cordialement, bien cordialement, cdlt, bien à vous, bien à toi, amitiés, amicalement, bises, bisous, biz, à bientôt, merci`,
  },
};
