/** What a messaging app writes in place of a deleted message or a missed call: a language a line. */
const PHRASES = `This message was deleted(?: by (?:an )?admin.{0,60})?|You deleted this message(?: as admin)?|Waiting for this message(?:\\. This may take a while)?|Missed (?:group )?(?:voice|video) call|live location shared|(?:image|video|video note|audio|sticker|GIF|document|Contact card) omitted|<Media omitted>|\\[(?:deleted|removed)\\]|\ufffc+
  Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Verpasster (?:Gruppen-?)?(?:Sprach|Video)anruf|Warte auf diese Nachricht|Live-Standort (?:wird )?geteilt
  Ce message a été supprimé|Vous avez supprimé ce message|Appel (?:vocal|vidéo)(?: de groupe)? manqué|En attente de ce message|(?:position|localisation) en direct partagée
  Se eliminó este mensaje|Este mensaje fue eliminado|(?:Eliminaste|Has eliminado) este mensaje|(?:Llamada(?: de voz)?|Videollamada)(?: grupal)? perdida|Esperando (?:este|el) mensaje|ubicación en tiempo real compartida
  Mensagem (?:apagada|eliminada)|Es[st]a mensagem foi (?:apagada|eliminada)|(?:Você apagou|Apagou|Eliminou) es[st]a mensagem|(?:Chamada de (?:voz|vídeo)|Ligação de (?:voz|vídeo)|Videochamada)(?: em grupo)? (?:perdida|não atendida)|Aguardando (?:esta )?mensagem|localização em tempo real compartilhada
  Questo messaggio è stato eliminato|Hai eliminato questo messaggio|(?:Chiamata vocale|Videochiamata) persa|In attesa del messaggio
  Dit bericht is verwijderd|(?:Je|U) (?:hebt|heeft) dit bericht verwijderd|Gemiste (?:spraak|video)(?:oproep|gesprek)|Wachten op dit bericht
  Det(?:ta| här) meddelandet? (?:har )?(?:raderats|raderades|togs bort)|Du (?:raderade|tog bort) det(?:ta| här) meddelandet?|Missat (?:röst|video)samtal
  Denne (?:besked|meddelelse) (?:blev|er) slettet|Du (?:slettede|har slettet) denne (?:besked|meddelelse)|(?:Ubesvaret|Mistet) (?:tale|video)opkald
  Denne meldingen (?:ble|er) slettet|Du slettet denne meldingen|(?:Tapt|Ubesvart) (?:tale|video)anrop
  Tämä viesti (?:poistettiin|on poistettu)|Poistit tämän viestin|Vastaamaton (?:ääni|video)puhelu
  (?:Ta )?wiadomość została usunięta|Usun(?:ąłeś|ęłaś|ięto)(?:\\S*) tę wiadomość|Nieodebrane połączenie (?:głosowe|wideo)
  Tato zpráva byla (?:odstraněna|smazána)|Tuto zprávu jste (?:odstranil|smazal)\\S*|Zmeškaný (?:hlasový hovor|videohovor)
  Ezt az üzenetet törölték|Törölted ezt az üzenetet|Nem fogadott (?:hang|videó)hívás
  Acest mesaj a fost șters|A(?:i|ți) șters acest mesaj|Apel (?:vocal|video) (?:nepreluat|pierdut)
  Bu mesaj silindi|Bu mesajı sildiniz|Cevapsız (?:sesli|görüntülü) arama
  (?:Данное|Это) сообщение (?:было )?удалено|Сообщение удалено|Вы удалили (?:данное|это) сообщение|Пропущенный (?:аудио|видео)звонок
  (?:Це )?повідомлення (?:було )?видалено|Ви видалили це повідомлення|Пропущений (?:аудіо|відео)(?:дзвінок|виклик)
  Αυτό το μήνυμα διαγράφηκε|Διαγράψατε αυτό το μήνυμα|Αναπάντητη (?:φωνητική κλήση|βιντεοκλήση)
  Pesan ini (?:telah )?dihapus|Anda (?:telah )?menghapus pesan ini|Panggilan (?:suara|video) tak terjawab
  Tin nhắn này đã bị xóa|Bạn đã xóa tin nhắn này
  تم حذف هذه الرسالة|(?:لقد|أنت) حذفت هذه الرسالة|مكالمة (?:صوتية|فيديو) فائتة
  הודעה זו נמחקה|ההודעה הזו נמחקה|מחקת (?:את ההודעה הזו|הודעה זו)|שיח(?:ה קולית|ת וידאו) שלא נענתה
  यह (?:संदेश|मैसेज) (?:हटा|मिटा|डिलीट कर) दिया गया(?: है| था)?|आपने यह (?:संदेश|मैसेज) (?:हटा|मिटा|डिलीट कर) दिया(?: है)?
  (?:此|这条|這則)(?:消息|信息|訊息)已被?[删刪]除|[你您]已?[删刪]除了?(?:此|这条|這則)(?:消息|信息|訊息)|未接(?:语音|视频|語音|視像|視訊)(?:通话|通話|来电|來電)
  このメッセージは削除されました|このメッセージを削除しました
  삭제된 메시지입니다|이 메시지는 삭제되었습니다|이 메시지를 삭제했습니다`;
const PLACEHOLDER = new RegExp(`^(?:${PHRASES.replace(/\n */g, '|')})[.。।]?$`, 'i');

export const isPlaceholder = (message: string): boolean => PLACEHOLDER.test(message.trim());
