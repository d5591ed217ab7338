import type { Language } from '../language.ts';

export const de: Language = {
  functionWords: `ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim bereits bin bis bist da dabei
    dafür daher damit dann darauf darum das dass daß dein deine dem den denen denn dennoch der deren des deshalb dessen dich
    die dies diese diesem diesen dieser dieses dir doch dort du durch eben ein eine einem einen einer eines einige er es
    etwa etwas euch für gar gegen habe haben hat hatte hätte hatten hier hinter ich ihm ihn ihnen ihr ihre ihrem ihren ihrer
    im immer in indem ins ist ja jede jeder jedoch jene jetzt kann kaum kein keine können konnte könnte man mehr mein meine
    mich mir mit muss musste nach neben nicht nichts nie noch nun nur ob obwohl oder ohne schon sehr sei sein seine seinem
    seinen seiner seit selbst sich sie sind so soll sollte sondern sonst trotz über um und uns unser unter viel vom von vor
    während war wäre waren warum was wegen weil welche wenn wer werden wie wieder will wir wird wo wohl wurde würde zu zum
    zur zwar zwischen`,
  pronouns: `ich mich mir mein meine meinem meinen meiner meines du dich dir dein deine deinem deinen deiner deines er ihn ihm
    sein seine seinem seinen seiner seines sie ihr ihre ihrem ihren ihrer ihres ihnen wir uns unser unsere unserem
    unseren unserer unseres euch euer eure eurem euren eurer eures`,
  variation: {
    spellings: `dass, daß; nicht, nich; ist, is; habe, hab; vielleicht, vllt, vlt; eventuell, evtl; für, fuer; über, ueber; muss, muß;
      gern, gerne; eine, ne; jetzt, jetz; gibt es, gibt's, gibts; geht es, geht's, gehts`,
    greetings: `hallo, hi, hey, moin, servus, guten tag, guten morgen, liebe, lieber, sehr geehrte, sehr geehrter`,
    signOffs: `mit freundlichen grüßen, mfg, viele grüße, vg, liebe grüße, lg, beste grüße, gruß, grüße, danke, tschüss`,
  },
};
