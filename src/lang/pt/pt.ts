import type { Language } from '../language.ts';

export const pt: Language = {
  functionWords: `a à agora ainda algo alguém algum alguma ali antes ao aos apenas após aquela aquele aqui aquilo as às assim até cada
    com como contra contudo da das de dela dele depois desde do dos durante e é ela elas ele eles em embora enquanto então
    entre era eram essa esse esta está estava este eu foi foram há havia isso isto já lá lhe mais mas me menos mesmo meu mim
    minha muito na nada não nas nem nenhum ninguém no nos nós nossa nosso num numa nunca o onde os ou outra outro para pela
    pelo pois por porém porque pouco qual qualquer quando quanto quase que quem são se seja sem sempre ser será seu seus
    sido só sob sobre sua suas tal talvez também tanto tão te tem ter tinha toda todas todo todos tu tudo um uma você`,
  pronouns: `eu me mim meu minha meus minhas comigo tu te ti teu tua teus tuas contigo ele ela lhe seu sua seus suas dele dela
    você vocês nós nosso nossa nossos nossas vós vos vosso vossa eles elas lhes deles delas`,
  abbreviations: 'sra',
  adverbs: { ending: /^\p{L}{3,}mente$/u },
  variation: {
    spellings: `você, voce, vc; porque, pq; que, q; também, tambem, tb, tbm; não, nao, naum; muito, mt, mto; hoje, hj; para, pra;
      beijos, bjs; tudo, td; está, tá`,
    greetings: `olá, ola, oi, bom dia, boa tarde, boa noite, caro, cara, prezado, prezada`,
    signOffs: `atenciosamente, cumprimentos, abraço, abraços, um abraço, obrigado, obrigada, até logo`,
  },
};
