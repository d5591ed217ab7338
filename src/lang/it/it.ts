import type { Language } from '../language.ts';

export const it: Language = {
  functionWords: `a abbia ad agli ai al alcuni all alla alle allo allora altra altri altro anche ancora anzi appena aveva avevano
    avere avevo avrebbe c che chi ci ciò come comunque con contro cosa così cui d da dagli dai dal dall dalla dalle degli
    dei del dell della delle dello dentro di dopo dove dunque durante e è ebbe ed eppure era erano ero essere fino forse
    fosse fra fu già gli ha hai hanno ho i il in infatti invece io l la là le lei li lì lo loro lui ma mai me meno mentre
    mi mia miei mio molto ne né negli nei nel nell nella nelle nemmeno nessuno niente no noi non nonostante nostra nostro
    nulla o ogni oltre ora ormai per perché però più poco poi proprio pure qualche qualcosa qualcuno quale quando quanto
    quasi quel quell quella quelle quelli quello questa queste questi questo qui quindi sarà sarebbe se sé sei sempre senza
    si sia siamo solo soltanto sono sopra sotto stata stato stava stessa stesso su sua sue sui sul sull sulla suo suoi
    tanto te ti tra troppo tu tua tuo tutta tuttavia tutte tutti tutto un una uno verso vi voi`,
  pronouns: `io me mi mio mia miei mie tu te ti tuo tua tuoi tue egli ella lui lei esso essa sé suo sua suoi sue noi nostro
    nostra nostri nostre voi vostro vostra vostri vostre essi esse loro`,
  abbreviations: 'sig',
  elided:
    'l d m n s t c v un all dall dell nell sull coll quell quest nessun qualcun senz anch com cos dov mezz tutt quand sant',
  elidesAny: true,
  adverbs: { ending: /^\p{L}{3,}mente$/u },
  variation: {
    spellings: `perché, perchè, perche, xké, xke, xche; che, ke; comunque, cmq; non, nn; però, pero, xò; anche, anke; qualcosa, qlcs;
      più, piu; domani, dmn; tra, fra`,
    greetings: `ciao, salve, buongiorno, buonasera, caro, cara, gentile, egregio`,
    signOffs: `cordiali saluti, distinti saluti, saluti, un saluto, a presto, un abbraccio, baci, grazie`,
  },
};
