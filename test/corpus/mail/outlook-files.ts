import { burn } from '@kenjiuno/msgreader/lib/Burner.js';

// Outlook's files, after [MS-OXMSG], [MS-OXRTFCP] and [MS-PST]. Properties are given by their tags: an id and a type.

function numbers(size, ...values) {
  const bytes = Buffer.alloc(size * values.length);
  values.forEach((value, at) => bytes.writeUIntLE(value, size * at, Math.min(size, 6)));
  return bytes;
}
const bytesOf = (value) => (typeof value === 'string' ? Buffer.from(value, 'utf16le') : Buffer.from(value));
const tagsOf = (properties) => Object.entries<any>(properties).map(([tag, value]) => [Number(tag), value]);

/** In runs of eight literal bytes, which is valid if wasteful. */
export function compressedRtf(rtf) {
  const runs = rtf.padEnd(8 * Math.ceil(rtf.length / 8)).match(/[^]{8}/g);
  const data = Buffer.from(runs.map((run) => `\0${run}`).join(''), 'latin1');
  return Buffer.concat([numbers(4, data.length + 12, 8 * runs.length, 0x75465a4c, 0), data]);
}

export function msgFile(properties, attachments = []) {
  const entries = [];
  function storage(name, type, held, headerSize) {
    const children = [];
    const at = entries.push({ name, type, length: 0, children }) - 1;
    const stream = (name, bytes) =>
      children.push(
        entries.push({ name, type: 2, length: bytes.length, binaryProvider: () => new Uint8Array(bytes) }) -
          1,
      );
    const rows = tagsOf(held).map(([tag, value]) => {
      if (typeof value === 'number') return numbers(4, tag, 6, value, 0);
      stream(`__substg1.0_${tag.toString(16).toUpperCase().padStart(8, '0')}`, bytesOf(value));
      return numbers(4, tag, 6, bytesOf(value).length, 0);
    });
    stream('__properties_version1.0', Buffer.concat([Buffer.alloc(headerSize), ...rows]));
    return at;
  }
  storage('Root Entry', 5, properties, 32);
  attachments.forEach((held, at) =>
    entries[0].children.push(storage(`__attach_version1.0_#0000000${at}`, 1, held, 8)),
  );
  return burn(entries);
}

/** A heap that holds a tree of properties. */
function propertyBlock(properties) {
  const values = [];
  const rows = tagsOf(properties).map(([tag, value]) =>
    Buffer.concat([
      numbers(2, tag >>> 16, tag & 0xffff),
      numbers(4, typeof value === 'number' ? value : 0x20 * (2 + values.push(bytesOf(value)))),
    ]),
  );
  const items = [Buffer.from([0xb5, 2, 6, 0, 0x40, 0, 0, 0]), Buffer.concat(rows), ...values];
  const ends = items.reduce((all, { length }) => [...all, all.at(-1) + length], [12]);
  const header = Buffer.concat([numbers(2, ends.at(-1), 0xbcec), numbers(4, 0x20, 0)]);
  return Buffer.concat([header, ...items, numbers(2, items.length, 0, ...ends)]);
}

/** A Unicode store of a few items, by folder. A null is an item whose block is damaged. */
export function pstFile(folders) {
  const ROOT = 0x122;
  const nodes: [number, number, object][] = [
    [0x21, 0, {}],
    [0x61, 0, { 0x00020102: [], 0x00030102: [], 0x00040102: [] }],
    [ROOT, ROOT, {}],
  ];
  for (const [name, items] of Object.entries<object[]>(folders)) {
    const folder = 0x8002 + 0x20 * nodes.length;
    nodes.push([folder, ROOT, { 0x3001001f: name }]);
    for (const item of items) nodes.push([0x200004 + 0x20 * nodes.length, folder, item]);
  }
  const blocks = nodes.map(([, , held]) => (held ? propertyBlock(held) : Buffer.alloc(16)));
  const page = (rows) => {
    const bytes = Buffer.concat(rows, 512);
    bytes[0x1e8] = rows.length;
    return bytes;
  };
  const header = Buffer.concat([Buffer.from('!BDN')], 1024);
  header[10] = 23;
  numbers(8, 0, 1024, 0, 1536).copy(header, 0xd8);
  return Buffer.concat([
    header,
    page(nodes.map(([id, parent], at) => numbers(8, id, 4 * (at + 1), 0, parent))),
    page(blocks.map(({ length }, at) => numbers(8, 4 * (at + 1), 2048 * (at + 1), length))),
    ...blocks.map((block) => Buffer.concat([block], 2048)),
  ]);
}
