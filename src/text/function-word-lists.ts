/** Articles, pronouns, prepositions, conjunctions, auxiliaries and topic-free adverbs, by BCP 47 language. */
export const LISTS: Readonly<Record<string, string>> = {
  en: `a about above according across after afterwards again against ago ain't all almost along already also although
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
  fr: `à afin ai ainsi alors après as assez au aucun aucune aujourd'hui auprès aussi autant autour autre autres aux avaient
    avais avait avant avec avez avoir avons a aurait bien c ça car ce ceci cela celle celles celui cependant ces cet cette
    ceux chacun chaque chez comme comment contre d dans de déjà depuis des dès donc dont du elle elles en encore enfin
    ensuite entre es est et étaient étais était été êtes être eu eut eux fut ici il ils j jamais je jusqu jusque l la là
    laquelle le lequel les leur leurs lorsqu lorsque lui m ma mais malgré me même mes moi moins mon n ne ni non nos notre
    nous on ont or ou où par parce parfois pas pendant personne peu peut plus plutôt pour pourquoi pourtant presque puis
    puisque qu quand que quel quelle quelqu quelque quelques qui quoi rien s sa sans se selon sera serait ses si soi soit
    son sont sous souvent suis sur t ta tandis tant te tel telle tes toi ton toujours tous tout toute toutes très trop tu
    un une vers vos votre vous y`,
  it: `a abbia ad agli ai al alcuni all alla alle allo allora altra altri altro anche ancora anzi appena aveva avevano
    avere avevo avrebbe c che chi ci ciò come comunque con contro cosa così cui d da dagli dai dal dall dalla dalle degli
    dei del dell della delle dello dentro di dopo dove dunque durante e è ebbe ed eppure era erano ero essere fino forse
    fosse fra fu già gli ha hai hanno ho i il in infatti invece io l la là le lei li lì lo loro lui ma mai me meno mentre
    mi mia miei mio molto ne né negli nei nel nell nella nelle nemmeno nessuno niente no noi non nonostante nostra nostro
    nulla o ogni oltre ora ormai per perché però più poco poi proprio pure qualche qualcosa qualcuno quale quando quanto
    quasi quel quell quella quelle quelli quello questa queste questi questo qui quindi sarà sarebbe se sé sei sempre senza
    si sia siamo solo soltanto sono sopra sotto stata stato stava stessa stesso su sua sue sui sul sull sulla suo suoi
    tanto te ti tra troppo tu tua tuo tutta tuttavia tutte tutti tutto un una uno verso vi voi`,
  es: `a además ahí ahora al algo alguien algún alguna algunos allí ante antes apenas aquel aquella aquello aquí así aun
    aún aunque bajo bien cada casi como cómo con contra cual cualquier cuando cuanto de del demasiado dentro desde después
    donde dónde durante e el él ella ellas ello ellos en entonces entre era eran eres es esa esas ese eso esos esta está
    estaba estaban están estar estas este esto estos estoy fue fuera fueron ha haber había habían habría hacia han has hasta
    hay he hubiera incluso la las le les lo los luego más me menos mi mí mientras mis misma mismo mucho muy nada nadie ni
    ningún ninguna no nos nosotros nuestra nuestro nunca o otra otras otro otros para pero poco por porque pues que qué
    quien quién quizá quizás se sea según ser será sería si sí sido siempre sin sino sobre solo sólo son soy su sus tal
    también tampoco tan tanto te ti toda todas todavía todo todos tras tu tú tus un una unas uno unos usted y ya yo`,
  pt: `a à agora ainda algo alguém algum alguma ali antes ao aos apenas após aquela aquele aqui aquilo as às assim até cada
    com como contra contudo da das de dela dele depois desde do dos durante e é ela elas ele eles em embora enquanto então
    entre era eram essa esse esta está estava este eu foi foram há havia isso isto já lá lhe mais mas me menos mesmo meu mim
    minha muito na nada não nas nem nenhum ninguém no nos nós nossa nosso num numa nunca o onde os ou outra outro para pela
    pelo pois por porém porque pouco qual qualquer quando quanto quase que quem são se seja sem sempre ser será seu seus
    sido só sob sobre sua suas tal talvez também tanto tão te tem ter tinha toda todas todo todos tu tudo um uma você`,
  de: `ab aber alle allem allen aller alles als also am an andere anderen auch auf aus bei beim bereits bin bis bist da dabei
    dafür daher damit dann darauf darum das dass daß dein deine dem den denen denn dennoch der deren des deshalb dessen dich
    die dies diese diesem diesen dieser dieses dir doch dort du durch eben ein eine einem einen einer eines einige er es
    etwa etwas euch für gar gegen habe haben hat hatte hätte hatten hier hinter ich ihm ihn ihnen ihr ihre ihrem ihren ihrer
    im immer in indem ins ist ja jede jeder jedoch jene jetzt kann kaum kein keine können konnte könnte man mehr mein meine
    mich mir mit muss musste nach neben nicht nichts nie noch nun nur ob obwohl oder ohne schon sehr sei sein seine seinem
    seinen seiner seit selbst sich sie sind so soll sollte sondern sonst trotz über um und uns unser unter viel vom von vor
    während war wäre waren warum was wegen weil welche wenn wer werden wie wieder will wir wird wo wohl wurde würde zu zum
    zur zwar zwischen`,
  nl: `aan achter al alle alleen alles als altijd ander andere ben bij daar daarna daarom dan dat de deze die dit doch door
    dus echter een eens elk elke en er even geen geweest haar had hadden heb hebben heeft hem hen het hier hij hoe hoewel hun
    iedereen iemand iets ik immers in is je jij jou jouw jullie kan kon kunnen maar mag me meer men met mij mijn misschien
    moest moet moeten na naar naast namelijk niemand niet niets noch nog nooit nu of om omdat onder ons onze ook op over
    reeds sinds soms steeds te tegen terwijl tijdens toch toen tot tussen u uit uw vaak van vanaf veel volgens voor vooral
    waar waardoor waarin waarom wanneer want waren was wat we weer wel welke werd werden wie wij wil worden wordt zal ze zeer
    zelf zelfs zich zij zijn zo zoals zodat zonder zou zouden zullen`,
  pl: `a aby albo ale ani aż bardziej bardzo bez będzie bo bowiem by być był była byli było były chociaż choć chyba ci cię
    ciebie co coś czy czym dla dlaczego dlatego do dopiero gdy gdyby gdyż gdzie go i ich im iż ja jak jakby jaki jakiś jako
    ją je jednak jego jej jeśli jest jestem jeszcze jeżeli już każdy kiedy kto która które którego której który których
    którym ktoś ku lecz lub ma mi miał miała między mimo mną mnie może mój mu my na nad nam nas nawet nią nic nich nie niego
    niej nigdy nikt nim niż no o od on ona oni oraz po pod podczas ponieważ potem poza prawie przecież przed przez przy
    również są sam sama się siebie sobie swoje swojego swoją swój ta tak taki także tam tą te tego tej temu ten teraz też tę
    to tu tutaj ty tych tylko tym u w wciąż we więc właśnie wszyscy wszystko wtedy z za zanim zawsze ze że żeby`,
  ru: `а без более будет бы был была были было быть в вам вас ведь весь во вот все всё всегда всех вы где да даже для до его
    ее её ей ему если есть еще ещё же за здесь и из или им их к как какой когда которая которые который кто ли либо лишь
    между меня мне мой может мы на над нам нас не него нее ней нет ни никогда ним них ничего но ну о об один однако он она
    они оно от очень перед по под после потом потому почти при про с сам свой свою себе себя со так также такой там тебе
    тебя тем теперь то тогда того тоже только том тот тут ты у уж уже хотя чего чем через что чтобы эта эти это этого этой
    этом этот я`,
};
