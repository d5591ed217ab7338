export const fileOf = (name, content) => ({ name, base64: Buffer.from(content).toString('base64') });
