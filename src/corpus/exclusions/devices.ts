const DEVICE =
  /iPhon|iPad|iPod|\biOS|Android|BlackBerry|Samsung|Galaxy|Huawei|Xperia|Xiaomi|Nokia|Pixel|HTC|Outlook|Windows|Yahoo|AOL|Proton ?Mail|Gmail|GMX|WEB\.DE|Mail\.ru|Яндекс|smart(?:ph|f)on|\b(?:phone|mobile?|tablet|móvil|celular|telefon\p{L}*)\b|смартфон|华为|小米|手机|手機|邮箱|スマートフォン|갤럭시/iu;
const OPENS = `Sent (?:from|via|with|using)|Get(?= Outlook)|Gesendet (?:von|mit)|Envoyé (?:de|depuis|à partir|avec)|
  Enviad[oa] (?:desde|de|do|a partir|con)|Enviat des|Inviato (?:da|dal|con)|(?:Verstuurd|Verzonden) (?:vanaf|vanuit|met|via)|
  Skicka[td] från|Sendt fra|Sent frá|Lähetetty|Saadetud|Wysłan[eo] z|Odesláno z|Odoslané z|Posla[nt]o sa?|Trimis de|
  Отправлено (?:с|со|из)|Надіслано з|Відправлено з|Изпратено от|Στάλθηκε από|Dikirim dari|Dihantar dari(?:pada)?|
  (?:Được|Đã) gửi từ|(?:Obtenir|Télécharger|Téléchargez|Obtener|Obter|Baixe o|Scarica|Ottieni|Hämta|Skaffa|Hent|Få|Hanki|Pobierz|Uzyskaj program|Získat|Получить|Скачайте)(?= Outlook)`;
const OPENS_UNSPACED = 'נשלח מ|أُ?رسلت? من|مُ?رسل من|تم الإرسال من|ส่งจาก|发自|来自我的|從我的|从我的|获取|取得';
const CLOSES = `gesendet|(?<=Outlook.{0,20})(?:herunterladen|beziehen|downloaden)|küldve|gönderildi|から送信(?:されました)?|を取得|を入手|
  에서 보냄|에서 보낸 메시지|에서 보냈습니다|से भेजा गया`;
const SENT = new RegExp(
  `^(?:(?:${OPENS}) |${OPENS_UNSPACED})|^(?!Ich |Wir ).*(?:${CLOSES})[.。]?$`.replace(/\n */g, ''),
  'u',
);
/** A writer who goes on to say something has typed the line. */
const REMARK = /[!?，]|,(?! (?:Samsung|an? AT&T))|\b(?:so|sorry|lol|but|because|yesterday)\b/;
const LONGEST = 70;

/** Whether a line is such as "Sent from my iPhone", which a telephone or an app adds in its owner's language. */
export function isDeviceLine(line: string): boolean {
  if (line.length > 3 * LONGEST || !DEVICE.test(line)) return false;
  const words = line
    .replace(/<https?:[^>]*>|\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return words.length <= LONGEST && SENT.test(words) && !REMARK.test(words);
}
