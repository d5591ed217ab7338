import type { Language } from '../language.ts';

export const nl: Language = {
  functionWords: `aan achter al alle alleen alles als altijd ander andere ben bij daar daarna daarom dan dat de deze die dit doch door
    dus echter een eens elk elke en er even geen geweest haar had hadden heb hebben heeft hem hen het hier hij hoe hoewel hun
    iedereen iemand iets ik immers in is je jij jou jouw jullie kan kon kunnen maar mag me meer men met mij mijn misschien
    moest moet moeten na naar naast namelijk niemand niet niets noch nog nooit nu of om omdat onder ons onze ook op over
    reeds sinds soms steeds te tegen terwijl tijdens toch toen tot tussen u uit uw vaak van vanaf veel volgens voor vooral
    waar waardoor waarin waarom wanneer want waren was wat we weer wel welke werd werden wie wij wil worden wordt zal ze zeer
    zelf zelfs zich zij zijn zo zoals zodat zonder zou zouden zullen`,
  pronouns: `ik me mij mijn jij je jou jouw u uw gij hij hem zij ze haar wij we ons onze jullie hen hun zich`,
  variation: {
    spellings: `even, ff, effe; misschien, mss; inderdaad, idd; mijn, m'n, mn; natuurlijk, tuurlijk; alsjeblieft, ajb; eens, es`,
    greetings: `hoi, hallo, hey, dag, beste, geachte, lieve, goedemorgen`,
    signOffs: `met vriendelijke groet, met vriendelijke groeten, mvg, groet, groeten, groetjes, gr, liefs, bedankt`,
  },
};
