import type { Language } from '../language.ts';

export const es: Language = {
  functionWords: `a además ahí ahora al algo alguien algún alguna algunos allí ante antes apenas aquel aquella aquello aquí así aun
    aún aunque bajo bien cada casi como cómo con contra cual cualquier cuando cuanto de del demasiado dentro desde después
    donde dónde durante e el él ella ellas ello ellos en entonces entre era eran eres es esa esas ese eso esos esta está
    estaba estaban están estar estas este esto estos estoy fue fuera fueron ha haber había habían habría hacia han has hasta
    hay he hubiera incluso la las le les lo los luego más me menos mi mí mientras mis misma mismo mucho muy nada nadie ni
    ningún ninguna no nos nosotros nuestra nuestro nunca o otra otras otro otros para pero poco por porque pues que qué
    quien quién quizá quizás se sea según ser será sería si sí sido siempre sin sino sobre solo sólo son soy su sus tal
    también tampoco tan tanto te ti toda todas todavía todo todos tras tu tú tus un una unas uno unos usted y ya yo`,
  pronouns: `yo me mí mi mis mío mía conmigo tú te ti tu tus tuyo tuya contigo él ella le su sus suyo suya usted ustedes
    nosotros nosotras nos nuestro nuestra nuestros nuestras vosotros vosotras os vuestro vuestra ellos ellas les`,
  abbreviations: 'sra',
  adverbs: { ending: /^\p{L}{3,}mente$/u },
  variation: {
    spellings: `que, q, k, ke; porque, xq, pq, xk, porq; también, tambien, tb, tmb; por favor, porfa, xfa; para, pa; mañana, manana, mñn;
      bien, bn; quizá, quizás, quiza, quizas; después, despues; aquí, aqui; así, asi; además, ademas; día, dia`,
    greetings: `hola, buenas, buenos días, buenas tardes, buenas noches, querido, querida, estimado, estimada`,
    signOffs: `saludos, un saludo, un abrazo, abrazos, besos, un beso, atentamente, cordialmente, gracias, muchas gracias`,
  },
};
