import { createRequire } from 'node:module';
import { loneContent } from './attachments.ts';
import type { ReaderOptions, Content } from './content.ts';
import type { Attachment } from './email.ts';
import { attachmentName, outlookEmail, textReader, type Properties } from './mapi.ts';
import type * as MsgReader from '@kenjiuno/msgreader';

// Its class is the `default` of a CommonJS module, which Node and bundlers import differently.
const { default: Reader } = createRequire(import.meta.url)('@kenjiuno/msgreader') as typeof MsgReader;

/** The type of a text that is not in Unicode. It was read as Latin-1, which keeps each byte as it is. */
const NARROW_TEXT = '001e';

function propertiesOf({ rawProps = [] }: MsgReader.FieldsData): Properties {
  const values = new Map(
    rawProps.map(({ propertyTag = '', value }) => [
      parseInt(propertyTag.slice(0, 4), 16),
      propertyTag.endsWith(NARROW_TEXT) ? Buffer.from(String(value), 'latin1') : value,
    ]),
  );
  return (id) => values.get(id);
}

export async function readOutlook(bytes: Uint8Array, options: ReaderOptions): Promise<Content> {
  const { encoding } = options;
  const reader = new Reader(new Uint8Array(bytes).buffer);
  reader.parserConfig = { ansiEncoding: 'latin1', includeRawProps: true };
  const fields = reader.getFileData();
  if (fields.error) throw new Error(fields.error);
  const properties = propertiesOf(fields);
  const attachments = (fields.attachments ?? []).map((attached): Attachment => ({
    name: attachmentName(
      propertiesOf(attached),
      textReader(properties, encoding),
      Boolean(attached.innerMsgContent),
    ),
    open: () => reader.getAttachment(attached).content,
  }));
  const email = await outlookEmail(properties, attachments, encoding);
  return { format: 'msg', ...(encoding && { encoding }), ...(await loneContent(email, options)) };
}
