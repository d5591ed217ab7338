/** Personal and possessive pronouns, which follow a story's point of view. English has those that R's stylo deletes. */
const LISTS: Readonly<Record<string, string>> = {
  en: `i me my mine myself we us our ours ourselves you your yours yourself thou thee thy thyself ye he him his himself
    she her hers herself they them their themselves`,
  fr: `je j me m moi mon ma mes tu te t toi ton ta tes il elle lui se soi son sa ses nous notre nos vous votre vos ils
    elles eux leur leurs`,
  it: `io me mi mio mia miei mie tu te ti tuo tua tuoi tue egli ella lui lei esso essa sé suo sua suoi sue noi nostro
    nostra nostri nostre voi vostro vostra vostri vostre essi esse loro`,
  es: `yo me mí mi mis mío mía conmigo tú te ti tu tus tuyo tuya contigo él ella le su sus suyo suya usted ustedes
    nosotros nosotras nos nuestro nuestra nuestros nuestras vosotros vosotras os vuestro vuestra ellos ellas les`,
  pt: `eu me mim meu minha meus minhas comigo tu te ti teu tua teus tuas contigo ele ela lhe seu sua seus suas dele dela
    você vocês nós nosso nossa nossos nossas vós vos vosso vossa eles elas lhes deles delas`,
  de: `ich mich mir mein meine meinem meinen meiner meines du dich dir dein deine deinem deinen deiner deines er ihn ihm
    sein seine seinem seinen seiner seines sie ihr ihre ihrem ihren ihrer ihres ihnen wir uns unser unsere unserem
    unseren unserer unseres euch euer eure eurem euren eurer eures`,
  nl: `ik me mij mijn jij je jou jouw u uw gij hij hem zij ze haar wij we ons onze jullie hen hun zich`,
  pl: `ja mnie mi mną mój moja moje mojego mojej ty ciebie cię tobie tobą twój twoja twoje on jego go jemu mu niego nim
    ona jej ją niej nią ono my nas nam nami nasz nasza nasze wy was wam wami wasz wasza wasze oni one ich im nich nimi`,
  ru: `я меня мне мной мой моя моё мое мои ты тебя тебе тобой твой твоя твои он его ему него нему им ним нём она её ее ей
    неё нее ней оно мы нас нам нами наш наша наши вы вас вам вами ваш ваша ваши они их них ими ними`,
};

export function pronounsOf(language: string): string[] {
  return LISTS[language].split(/\s+/);
}
