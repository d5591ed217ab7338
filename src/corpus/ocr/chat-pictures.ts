import type { Outcomes } from '../requests.ts';

const CHATS = ['whatsapp', 'telegram', 'messenger', 'discord', 'twitter'];
/** How those apps name the pictures of an export, or their folders. */
const MEDIA =
  /(?:-WA\d{4}|\d-(?:PHOTO|STICKER|GIF)-)[^/]*$|(?:^|\/)(?:photos|stickers|gifs|images|(?:[^/]*_)?(?:media|files))\//i;
const CAUSE =
  'it is a picture in a chat export, and anyone may have written what it shows. Add it by itself for OCR';

/** Keeps a chat's pictures from OCR, which would take long and give a screenshot's words to the chat's folder. */
export function withoutChatPictures({ readings, skipped }: Outcomes): Outcomes {
  const chats = readings.filter(({ format }) => CHATS.includes(format));
  const folders = [...new Set(chats.map(({ path }) => path.slice(0, path.lastIndexOf('/') + 1)))];
  const isMedia = (path: string): boolean =>
    folders.some((folder) => path.startsWith(folder) && MEDIA.test(path.slice(folder.length)));
  return {
    readings,
    skipped: skipped.map((file) =>
      file.scanned && isMedia(file.path) ? { path: file.path, cause: CAUSE } : file,
    ),
  };
}
